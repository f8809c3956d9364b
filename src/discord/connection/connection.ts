// Keeps the bot on the gateway. What holds here:
//
// - A client that has been off the gateway for a minute, in whatever way, is given up, and a new one logs in afresh.
// - Whatever fails on the way there is tried again, for as long as it takes. Only a refusal for good ends that.
// - There is never more than one client. The REST client and the budget of logins outlive them all.
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, REST, RESTEvents, Routes, SnowflakeUtil } from 'discord.js';
import { MINUTE_MS } from '../../calendar.ts';
import type { HostError } from '../../errors.ts';
import type { Logger } from '../../logger.ts';
import { REST_OPTIONS } from '../channel-client.ts';
import type { DiscordClock } from '../discord-clock.ts';
import type { Interaction } from '../request.ts';
import { failureFromError } from '../write-failure.ts';
import { Login } from './login.ts';
import { LoginBudget } from './login-budget.ts';
import { type OutageListeners, Outages } from './outages.ts';
import { refusalIn } from './refusals.ts';
import { type Application, type Registration, register } from './registration.ts';

/** The pause after a failure doubles from the first of these to the second. */
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = MINUTE_MS;

export interface Listeners extends OutageListeners {
  /** `replayedAt` comes with one that a resume replays. Discord's clock says at least that by now. */
  interaction(interaction: Interaction, shard: number, replayedAt?: number): Promise<void>;
  /** Discord has shut the bot out for good. */
  fatal(error: HostError): void;
}

export class Connection {
  /** For every route that takes the bot's token. */
  readonly rest: REST;
  readonly #api: string;
  readonly #clock: DiscordClock;
  readonly #logger: Logger;
  readonly #listeners: Listeners;
  readonly #outages: Outages;
  readonly #budget = new LoginBudget();
  readonly #closing = new AbortController();
  #login: Login | undefined;

  constructor(api: string, clock: DiscordClock, logger: Logger, listeners: Listeners) {
    this.#api = api;
    this.#clock = clock;
    this.#logger = logger;
    this.#listeners = listeners;
    this.#outages = new Outages(logger, listeners);
    this.rest = new REST({ api, ...REST_OPTIONS }).on(RESTEvents.Response, (_, { ok, headers }) => {
      const time = Date.parse(headers.get('date') ?? '');
      if (ok && time) clock.observe(time);
    });
  }

  /** Whether every shard is on the gateway. */
  get up(): boolean {
    return this.#login?.isOpen === true && this.#outages.shardsOff.length === 0;
  }

  /** Resolves at the first login. It rejects if a refusal for good, or `close`, comes first. */
  open(token: string, registration: Registration): Promise<Application> {
    return new Promise((resolve, reject) => {
      this.#stayOnline(token, registration, resolve).catch(reject);
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#outages.stop();
    await this.#login?.end(this.#closing.signal.reason);
  }

  async #stayOnline(
    token: string,
    registration: Registration,
    onLogin: (application: Application) => void,
  ): Promise<never> {
    const { signal } = this.#closing;
    let application: Application | undefined;
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      try {
        // The REST client forgets its token at any 401, even one from a proxy.
        this.rest.setToken(token);
        // The commands come first, so that a start which cannot succeed spends none of the day's logins.
        application ??= await register(this.rest, registration);
        const login = await this.#logIn(token);
        onLogin(application);
        pauseMs = FIRST_PAUSE_MS;
        throw await login.ended;
      } catch (error) {
        signal.throwIfAborted();
        const refusal = refusalIn(error, application ? 'loggingIn' : 'registering');
        if (refusal) {
          this.#listeners.fatal(refusal);
          throw refusal;
        }
        this.#outages.noteFailedLogin(error);
        await sleep(Math.max(pauseMs, failureFromError(error).waitMs ?? 0), undefined, { signal });
      }
    }
  }

  async #logIn(token: string): Promise<Login> {
    // The client asks this too, but takes a proxy's 401 for a rejected token.
    const gateway = (await this.rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
    this.#closing.signal.throwIfAborted();
    const login = new Login(this.#api, gateway, this.#budget, {
      interaction: (interaction, shard) => void this.#passOn(interaction, shard),
      lost: (shard) => this.#outages.noteLoss(shard),
      ready: (shard) => this.#outages.noteReturn(shard),
    });
    this.#login = login;
    await login.open(token);
    this.#outages.noteLogin(login.shardCount);
    return login;
  }

  /** What comes before a resume has ended is replayed. Only the id of a live interaction tells Discord's time. */
  async #passOn(interaction: Interaction, shard: number): Promise<void> {
    if (this.#closing.signal.aborted) return;
    try {
      const isReplayed = this.#outages.isOff(shard);
      // The games must begin their deadlines again before a replayed press can meet one.
      if (isReplayed) this.#listeners.connected(shard);
      else this.#clock.observe(SnowflakeUtil.timestampFrom(interaction.id));
      await this.#listeners.interaction(interaction, shard, isReplayed ? this.#clock.earliestNow : undefined);
    } catch (error) {
      this.#logger.error({ err: error }, 'An interaction could not be read');
    }
  }
}
