import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  Options,
  type REST,
  RESTEvents,
  SnowflakeUtil,
} from 'discord.js';
import pRetry from 'p-retry';
import { MINUTE_MS } from '../../calendar.ts';
import { HostError, messageOf } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import { REST_OPTIONS } from '../channel-client.ts';
import type { DiscordClock } from '../discord-clock.ts';
import type { Interaction } from '../request.ts';
import { failureFromError } from '../write-failure.ts';
import { buildIdentifyThrottler } from './identify-throttler.ts';
import { type Application, type Registration, register } from './registration.ts';

/** Discord asks for a reconnect every few hours, and one takes less than this. */
const GRACE_MS = 3000;
const TOKEN_REJECTED =
  'DISCORD_TOKEN was rejected by Discord. Copy a new one from the Developer Portal, under Bot > Reset Token.';

export interface Listeners {
  /** `replayedAt` comes with one that a resume replays. Discord's clock says at least that by now. */
  interaction(interaction: Interaction, shard: number, replayedAt?: number): Promise<void>;
  /** Presses from this shard have not been able to arrive for a few seconds, and cannot until it is back. */
  dropped(shard: number): void;
  /** Presses from this shard can arrive, for the first time or again. One return may be told several times. */
  connected(shard: number): void;
  /** Discord has shut the bot out for good. */
  fatal(error: HostError): void;
}

function explainStart(error: unknown): HostError {
  if (error instanceof HostError) return error;
  const { status } = failureFromError(error);
  if (status === 401) return new HostError(TOKEN_REJECTED);
  const cause = [status, messageOf(error).replaceAll('\n', ' ')].join(' ').trim();
  const hint = status === 400 ? '' : ' Check the network and DISCORD_API_URL.';
  return new HostError(`Could not register and log in (${cause}).${hint}`);
}

function explainClose(code: GatewayCloseCodes): HostError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return new HostError(TOKEN_REJECTED);
  return new HostError(`Discord closed the gateway for good, with ${code} (${GatewayCloseCodes[code]}).`);
}

/** discord.js's client, which shards, reconnects and resumes by itself. */
export class Connection {
  readonly #client: Client;
  readonly #clock: DiscordClock;
  readonly #logger: Logger;
  readonly #listeners: Listeners;
  readonly #closing = new AbortController();
  /** The shards that are off the gateway. */
  readonly #outages = new Map<number, { readonly grace: NodeJS.Timeout; wasTold?: boolean }>();

  constructor(api: string, clock: DiscordClock, logger: Logger, listeners: Listeners) {
    this.#clock = clock;
    this.#logger = logger;
    this.#listeners = listeners;
    this.#client = new Client({
      intents: [],
      shards: 'auto',
      // Without intents, these are the caches that would grow with everyone who plays.
      makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
      rest: { api, ...REST_OPTIONS },
      ws: { buildIdentifyThrottler },
    })
      .on(Events.ShardError, (err, shard) => logger.debug({ err, shard }, 'A try at the gateway failed'))
      .on(Events.ShardReconnecting, (shard) => this.#noteLoss(shard))
      .on(Events.ShardDisconnect, ({ code }) => listeners.fatal(explainClose(code)));
    // The client's own events would be held until every shard is ready, which can take minutes.
    this.#client.ws
      .on(GatewayDispatchEvents.Ready, (_, shard) => this.#noteReturn(shard))
      .on(GatewayDispatchEvents.Resumed, (_, shard) => this.#noteReturn(shard))
      .on(GatewayDispatchEvents.InteractionCreate, (data, shard) => void this.#passOn(data, shard));
    this.rest.on(RESTEvents.Response, (_, { ok, headers }) => {
      const time = Date.parse(headers.get('date') ?? '');
      if (ok && time) clock.observe(time);
    });
  }

  /** For every route that takes the bot's token. */
  get rest(): REST {
    return this.#client.rest;
  }

  /** Whether every shard is on the gateway. */
  get up(): boolean {
    return this.#client.isReady() && this.#outages.size === 0;
  }

  /**
   * The commands come first, so that a start which cannot succeed spends none of the day's logins. The login is
   * tried once, because calling it again on one client piles up connections.
   */
  async open(token: string, registration: Registration): Promise<Application> {
    try {
      this.rest.setToken(token);
      const application = await this.#keepRegistering(registration);
      await this.#client.login(token);
      return application;
    } catch (error) {
      throw explainStart(error);
    }
  }

  close(): Promise<void> {
    this.#closing.abort();
    for (const { grace } of this.#outages.values()) clearTimeout(grace);
    return this.#client.destroy();
  }

  /** A host that has just booted may have no network yet, and a rate limit can last hours. */
  #keepRegistering(registration: Registration): Promise<Application> {
    const { signal } = this.#closing;
    return pRetry(() => register(this.rest, registration), {
      retries: Number.POSITIVE_INFINITY,
      minTimeout: 500,
      maxTimeout: 2 * MINUTE_MS,
      signal,
      onFailedAttempt: async ({ error }) => {
        if (error instanceof HostError || error instanceof DiscordAPIError) throw error;
        const { waitMs, ...failure } = failureFromError(error);
        if (!waitMs) return this.#logger.warn(failure, 'Discord cannot be reached; trying again');
        const minutes = Math.ceil(waitMs / MINUTE_MS);
        this.#logger.warn(`Discord has put a rate limit on this bot or its address; waiting ${minutes} min`);
        await sleep(waitMs, undefined, { signal });
      },
    });
  }

  /** However many tries fail, the log gets one line for a loss and one for its return. A brief loss gets none. */
  #noteLoss(shard: number): void {
    if (this.#closing.signal.aborted || this.#outages.has(shard)) return;
    const grace = setTimeout(() => {
      this.#outages.set(shard, { grace, wasTold: true });
      this.#logger.warn({ shard }, 'The gateway is down; trying again');
      this.#listeners.dropped(shard);
    }, GRACE_MS);
    this.#outages.set(shard, { grace });
  }

  #noteReturn(shard: number): void {
    if (this.#closing.signal.aborted) return;
    const outage = this.#outages.get(shard);
    this.#outages.delete(shard);
    clearTimeout(outage?.grace);
    if (outage?.wasTold) this.#logger.info({ shard }, 'The gateway is back');
    this.#listeners.connected(shard);
  }

  /** What comes before a resume has ended is replayed. Only the id of a live interaction tells Discord's time. */
  async #passOn(interaction: Interaction, shard: number): Promise<void> {
    if (this.#closing.signal.aborted) return;
    try {
      const isReplayed = this.#outages.has(shard);
      // The games must begin their deadlines again before a replayed press can meet one.
      if (isReplayed) this.#listeners.connected(shard);
      else this.#clock.observe(SnowflakeUtil.timestampFrom(interaction.id));
      await this.#listeners.interaction(interaction, shard, isReplayed ? this.#clock.earliestNow : undefined);
    } catch (error) {
      this.#logger.error({ err: error }, 'An interaction could not be read');
    }
  }
}
