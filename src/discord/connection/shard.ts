// Keeps one shard on the gateway for as long as the bot runs.
//
// - It has one socket at a time, and a socket that has ended never connects again.
// - The pause between tries doubles, and starts afresh only after a connection that lasted. So a gateway that
//   accepts every login and then drops it is tried no more often than one that is down.
import { type IContextFetchingStrategy, type SessionInfo, WebSocketShardEvents } from '@discordjs/ws';
import { GatewayCloseCodes, GatewayDispatchEvents, SnowflakeUtil } from 'discord.js';
import { HostError } from '../../errors.ts';
import type { Interaction } from '../request.ts';
import type { GatewayStatus } from './gateway-status.ts';
import { Outage } from './outage.ts';
import { keepTrying, type Lifetime, LONGEST_PAUSE_MS } from './retry.ts';
import { Socket } from './socket.ts';

/** A session has an address of its own, which may be what is down. */
const TRIES_TO_RESUME = 5;

export const TOKEN_REJECTED =
  'DISCORD_TOKEN was rejected by Discord. Copy a new one from the Developer Portal, under Bot > Reset Token.';

export interface ShardListeners {
  /** `replayedAt` comes with one that a resume replays. It is what Discord's clock said just before that resume. */
  interaction(interaction: Interaction, shard: number, replayedAt?: number): Promise<void>;
  /** Gives what Discord's clock said a moment ago. */
  clock(time: number): void;
  /** Presses from this shard have not been able to arrive for a few seconds, and cannot until it is back. */
  dropped(shard: number): void;
  /** This shard has logged in or resumed. */
  connected(shard: number): void;
}

/** What all the shards share. */
export interface ShardContext
  extends Lifetime,
    Pick<IContextFetchingStrategy, 'options' | 'waitForIdentify'> {
  readonly listeners: ShardListeners;
  /** Resolves when one of the day's logins may be spent. */
  waitForLogin(): Promise<void>;
  askStatus(): Promise<GatewayStatus>;
}

function fatalCloseError(code = 0): HostError {
  if (code === Number(GatewayCloseCodes.AuthenticationFailed)) return new HostError(TOKEN_REJECTED);
  return new HostError(`Discord closed the gateway for good, with ${code} (${GatewayCloseCodes[code]}).`);
}

export class Shard {
  readonly #id: number;
  readonly #context: ShardContext;
  readonly #outage: Outage;
  #socket: Socket | undefined;
  #session: SessionInfo | null = null;
  #upSince: number | undefined;

  constructor(id: number, context: ShardContext) {
    this.#id = id;
    this.#context = context;
    const logger = context.logger.child({ shard: id });
    this.#outage = new Outage('The gateway', logger, () => context.listeners.dropped(id));
  }

  get up(): boolean {
    return this.#upSince !== undefined;
  }

  /** Rejects when Discord shuts the bot out, or the bot stops. `onUp` is called each time that it connects. */
  async run(onUp: () => void): Promise<never> {
    for (;;) await keepTrying((attempt) => this.#connect(attempt, onUp), this.#outage, this.#context);
  }

  async close(): Promise<void> {
    this.#outage.forget();
    await this.#socket?.close();
  }

  /** Resolves when a connection that lasted has ended, and rejects on any other ending. */
  async #connect(attempt: number, onUp: () => void): Promise<void> {
    if (attempt > TRIES_TO_RESUME) this.#session = null;
    if (!this.#session) await this.#context.waitForLogin();
    const resumedAt = this.#session ? (await this.#context.askStatus()).time : undefined;
    this.#context.signal.throwIfAborted();
    this.#socket = this.#newSocket(onUp, resumedAt);
    const { next, code, cause } = await this.#socket.open();
    const lasted = performance.now() - (this.#upSince ?? Number.POSITIVE_INFINITY) >= LONGEST_PAUSE_MS;
    this.#upSince = undefined;
    this.#context.signal.throwIfAborted();
    if (next === 'giveUp') throw fatalCloseError(code);
    if (next === 'login') this.#session = null;
    if (!lasted) throw new Error(cause);
    this.#outage.failed(new Error(cause));
  }

  #newSocket(onUp: () => void, resumedAt: number | undefined): Socket {
    const { options, logger, signal } = this.#context;
    const context: IContextFetchingStrategy = {
      options,
      waitForIdentify: (...request) => this.#context.waitForIdentify(...request),
      retrieveSessionInfo: () => this.#session,
      // A socket clears the session whenever it closes, though the next one may be able to resume it.
      updateSessionInfo: (_, session) => {
        this.#session = session ?? this.#session;
      },
    };
    const connected = (): void => {
      this.#upSince = performance.now();
      this.#outage.ended();
      this.#context.listeners.connected(this.#id);
      onUp();
    };
    let replaying = this.#session !== null;
    // The socket reports a resume's end a moment before the last events that it replayed.
    const replayEnded = (): void => void setImmediate(() => (replaying = false));
    return new Socket(context, this.#id)
      .on(WebSocketShardEvents.Ready, connected)
      .on(WebSocketShardEvents.Resumed, connected)
      .on(WebSocketShardEvents.Resumed, replayEnded)
      .on(WebSocketShardEvents.Dispatch, ({ data }) => {
        if (data.t !== GatewayDispatchEvents.InteractionCreate || signal.aborted) return;
        this.#passOn(data.d as Interaction, replaying, resumedAt).catch((err: unknown) => {
          logger.error({ err }, 'An interaction could not be read');
        });
      });
  }

  /** The id of a live interaction tells Discord's time, and that of a replayed one does not. */
  async #passOn(interaction: Interaction, replayed: boolean, resumedAt: number | undefined): Promise<void> {
    const { listeners } = this.#context;
    if (replayed) return listeners.interaction(interaction, this.#id, resumedAt);
    listeners.clock(SnowflakeUtil.timestampFrom(interaction.id));
    return listeners.interaction(interaction, this.#id);
  }
}
