import { once } from 'node:events';
import {
  type APIGatewayBotInfo,
  Client,
  Events,
  GatewayDispatchEvents,
  type IShardingStrategy,
  Options,
  WebSocketShardStatus,
} from 'discord.js';
import { MINUTE_MS } from '../../calendar.ts';
import { REST_OPTIONS } from '../channel-client.ts';
import type { Interaction } from '../request.ts';
import type { LoginBudget } from './login-budget.ts';
import { explainClose } from './refusals.ts';
import { stoppableShards } from './shards.ts';

/** How long a client has to get every shard on the gateway by itself. */
const PATIENCE_MS = MINUTE_MS;
const LOOK_EVERY_MS = 5000;

export interface ShardListeners {
  interaction(interaction: Interaction, shard: number): void;
  /** It is told again at every try that fails. */
  lost(shard: number): void;
  ready(shard: number): void;
}

export class GatewayTimeoutError extends Error {}

/** The life of one stock client, which shards, reconnects and resumes by itself for as long as that works. */
export class Login {
  /** Resolves to the reason why this login has ended, after which its client connects no more. */
  readonly ended: Promise<unknown>;
  readonly #client: Client;
  readonly #budget: LoginBudget;
  readonly #listeners: ShardListeners;
  readonly #ending = new AbortController();
  readonly #timer = setInterval(() => void this.#look(), LOOK_EVERY_MS);
  #shards: IShardingStrategy | undefined;
  #isOpen = false;
  #offForMs = 0;
  #lastError: Error | undefined;

  constructor(api: string, gateway: APIGatewayBotInfo, budget: LoginBudget, listeners: ShardListeners) {
    const { signal } = this.#ending;
    this.ended = once(signal, 'abort').then(() => signal.reason);
    this.#budget = budget;
    this.#listeners = listeners;
    this.#client = new Client({
      intents: [],
      shards: 'auto',
      // Without intents, these are the caches that would grow with everyone who plays.
      makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
      rest: { api, ...REST_OPTIONS },
      ws: {
        buildStrategy: (manager) => (this.#shards = stoppableShards(manager, signal)),
        buildIdentifyThrottler: () => ({
          waitForIdentify: (shard, closed) => budget.spend(shard, gateway, closed),
        }),
      },
    })
      .on(Events.ShardReconnecting, (shard) => {
        if (!signal.aborted) listeners.lost(shard);
      })
      .on(Events.ShardDisconnect, ({ code }) => void this.end(explainClose(code)))
      .on(Events.ShardError, (error) => {
        this.#lastError = error;
        // `Client.login` is about to destroy its client, and the shards must be stopped before that.
        if (!this.#isOpen) void this.end(error);
      });
    // The client's own events would be held until every shard is ready, which can take minutes.
    this.#client.ws
      .on(GatewayDispatchEvents.Ready, (_, shard) => listeners.ready(shard))
      .on(GatewayDispatchEvents.Resumed, (_, shard) => listeners.ready(shard))
      .on(GatewayDispatchEvents.InteractionCreate, (data, shard) => listeners.interaction(data, shard));
  }

  /** Whether every shard has logged in, and this login has not ended. */
  get isOpen(): boolean {
    return this.#isOpen;
  }

  get shardCount(): number {
    return this.#client.ws.shards.size;
  }

  /** Resolves once every shard has logged in, and rejects if this login ends first. */
  async open(token: string): Promise<void> {
    await Promise.race([this.#client.login(token).catch((error: unknown) => this.end(error)), this.ended]);
    this.#ending.signal.throwIfAborted();
    this.#isOpen = true;
  }

  /** Resolves once the gateway has been told, which can be slow. */
  async end(reason: unknown): Promise<void> {
    if (this.#ending.signal.aborted) return;
    for (const shard of this.#client.ws.shards.keys()) this.#listeners.lost(shard);
    this.#isOpen = false;
    clearInterval(this.#timer);
    this.#ending.abort(reason);
    await this.#client.destroy();
  }

  /** It asks the shards, because one can be off the gateway with no event to say so. */
  async #look(): Promise<void> {
    const statuses = await this.#shards?.fetchStatus();
    const isOn = this.#isOpen && statuses?.every((status) => status === WebSocketShardStatus.Ready);
    // A new client would have to wait for the budget just as long.
    this.#offForMs = isOn || this.#budget.isHoldingBackAShard ? 0 : this.#offForMs + LOOK_EVERY_MS;
    if (isOn) this.#lastError = undefined;
    if (this.#offForMs >= PATIENCE_MS)
      await this.end(new GatewayTimeoutError(this.#lastError?.message ?? 'No answer'));
  }
}
