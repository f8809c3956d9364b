import {
  managerToFetchingStrategyOptions,
  SimpleShardingStrategy,
  type WebSocketManager,
} from '@discordjs/ws';
import type { GatewayStatus } from './gateway-status.ts';
import { type Lifetime, logAndWait } from './retry.ts';
import { Shard, type ShardContext, type ShardListeners } from './shard.ts';

/** Discord resets the token of a bot that runs out of logins. This many from the end, they are rationed. */
const LAST_LOGINS = 100;

export interface GatewayParts extends Lifetime {
  readonly listeners: ShardListeners;
  askStatus(): Promise<GatewayStatus>;
  /** A shard has stopped trying. */
  gaveUp(error: unknown): void;
}

/**
 * Runs the client's shards in place of discord.js's own strategy, which tried a gateway that refused it 50 times in
 * 6 s. Interactions go straight to the listeners, because the client would hold them until every shard is ready,
 * which can take minutes, and would cache everyone who plays.
 */
export class Gateway extends SimpleShardingStrategy {
  readonly #manager: WebSocketManager;
  readonly #parts: GatewayParts;
  #shards: Shard[] = [];

  constructor(manager: WebSocketManager, parts: GatewayParts) {
    super(manager);
    this.#manager = manager;
    this.#parts = parts;
  }

  get up(): boolean {
    return this.#shards.length > 0 && this.#shards.every((shard) => shard.up);
  }

  override async spawn(ids: number[]): Promise<void> {
    const throttler = await this.#manager.options.buildIdentifyThrottler(this.#manager);
    const context: ShardContext = {
      ...this.#parts,
      options: await managerToFetchingStrategyOptions(this.#manager),
      waitForIdentify: (...request) => throttler.waitForIdentify(...request),
      waitForLogin: () => this.#waitForLogin(),
    };
    this.#shards = ids.map((id) => new Shard(id, context));
  }

  override async connect(): Promise<void> {
    const connect = (shard: Shard): Promise<void> =>
      new Promise((resolve, reject) => {
        shard.run(resolve).catch((error: unknown) => {
          reject(error);
          this.#parts.gaveUp(error);
        });
      });
    await Promise.all(this.#shards.map(connect));
  }

  override async destroy(): Promise<void> {
    await Promise.all(this.#shards.map((shard) => shard.close()));
  }

  /** The count is Discord's own, so this holds even if something restarts the bot every few seconds. */
  async #waitForLogin(): Promise<void> {
    const { logins } = await this.#parts.askStatus();
    if (!logins || logins.remaining > LAST_LOGINS) return;
    const rounds = Math.max(1, Math.floor(logins.remaining / this.#shards.length));
    const reason = `Only ${logins.remaining} of the day's ${logins.total} logins are left`;
    await logAndWait(logins.reset_after / rounds, reason, this.#parts);
  }
}
