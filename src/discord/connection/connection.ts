import { Client, DiscordAPIError, DiscordjsErrorCodes } from 'discord.js';
import { HostError, hasCode, messageOf } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import { Gateway } from './gateway.ts';
import { askGatewayStatus, type GatewayStatus } from './gateway-status.ts';
import { Outage } from './outage.ts';
import { type Application, type Registration, register } from './registration.ts';
import { keepTrying, type Lifetime } from './retry.ts';
import { type ShardListeners, TOKEN_REJECTED } from './shard.ts';

/** discord.js sits out a rate limit up to this long. A longer one is told to the host. */
const LONGEST_UNLOGGED_WAIT_MS = 5000;

export interface Listeners extends ShardListeners {
  /** Discord has shut the bot out for good. */
  fatal(error: HostError): void;
}

function explain(error: unknown): HostError {
  if (error instanceof HostError) return error;
  const status = error instanceof DiscordAPIError ? error.status : undefined;
  if (status === 401) return new HostError(TOKEN_REJECTED);
  const cause = [status, messageOf(error).replaceAll('\n', ' ')].join(' ').trim();
  const hint = status === 400 ? '' : ' Check the network and DISCORD_API_URL.';
  return new HostError(`Could not register and log in (${cause}).${hint}`);
}

/** The gateway, and the routes that need the bot's own token. */
export class Connection {
  readonly #client: Client;
  readonly #token: string;
  readonly #closing = new AbortController();
  readonly #lifetime: Lifetime;
  #gateway: Gateway | undefined;

  constructor(token: string, api: string, logger: Logger, listeners: Listeners) {
    const { signal } = this.#closing;
    const gaveUp = (error: unknown): void => {
      if (!signal.aborted) listeners.fatal(explain(error));
    };
    const askStatus = async (): Promise<GatewayStatus> => {
      const status = await askGatewayStatus(api, token);
      if (status.time !== undefined) listeners.clock(status.time);
      return status;
    };
    this.#token = token;
    this.#lifetime = { signal, logger };
    this.#client = new Client({
      intents: [],
      shards: 'auto',
      rest: {
        api,
        retries: 0,
        rejectOnRateLimit: ({ retryAfter, timeToReset }) =>
          Math.max(retryAfter, timeToReset) > LONGEST_UNLOGGED_WAIT_MS,
      },
      ws: {
        buildStrategy: (manager) => {
          this.#gateway = new Gateway(manager, { signal, logger, listeners, askStatus, gaveUp });
          return this.#gateway;
        },
      },
    });
    this.#client.rest.setToken(token);
  }

  /** Whether every shard is on the gateway. */
  get up(): boolean {
    return this.#gateway?.up ?? false;
  }

  /** The commands come first, so that a start which cannot succeed spends none of the day's logins. */
  async open(registration: Registration): Promise<Application> {
    try {
      const application = await this.#keepTrying(() => register(this.#client.rest, registration));
      await this.#keepTrying(() => this.#logIn());
      return application;
    } catch (error) {
      throw explain(error);
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    // A client that has once failed to log in no longer closes its shards.
    await Promise.all([this.#gateway?.destroy(), this.#client.destroy()]);
  }

  async #logIn(): Promise<void> {
    try {
      await this.#client.login(this.#token);
    } catch (error) {
      throw hasCode(error, DiscordjsErrorCodes.TokenInvalid) ? new HostError(TOKEN_REJECTED) : error;
    }
  }

  async #keepTrying<Result>(attempt: () => Promise<Result>): Promise<Result> {
    const outage = new Outage("The link to Discord's API", this.#lifetime.logger);
    const result = await keepTrying(attempt, outage, this.#lifetime);
    outage.ended();
    return result;
  }
}
