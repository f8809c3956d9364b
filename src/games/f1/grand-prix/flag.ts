import { isWaitOver } from '../../../calendar.ts';
import { type GrandPrix, RACING_MS } from './grand-prix.ts';

/** Times the flag that ends open races. Nobody can drive while the bot is away, so the wait begins again when it is back. */
export class Flag {
  readonly #shardsDown = new Set<number>();
  #connectedAt: number | undefined;

  connected(shard: number): void {
    this.#shardsDown.delete(shard);
    this.#connectedAt = Date.now();
  }

  dropped(shard: number): void {
    this.#shardsDown.add(shard);
  }

  /** When it falls on a Grand Prix whose entry is closed, if the bot stays connected. */
  timeFor({ until }: GrandPrix): number {
    return Math.max(until, (this.#connectedAt ?? 0) + RACING_MS);
  }

  hasFallen({ until }: GrandPrix): boolean {
    if (this.#connectedAt === undefined || this.#shardsDown.size > 0) return false;
    return isWaitOver(until, RACING_MS) && isWaitOver(this.#connectedAt + RACING_MS, RACING_MS);
  }
}
