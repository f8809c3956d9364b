import { isWaitOver } from '../calendar.ts';

/** Times what a player must do in time. Nobody can press while the bot is away, so a wait begins again when it is back. */
export class Downtime {
  readonly #shardsDown = new Set<number>();
  #connectedAt: number | undefined;

  connected(shard: number): void {
    this.#shardsDown.delete(shard);
    this.#connectedAt = Date.now();
  }

  dropped(shard: number): void {
    this.#shardsDown.add(shard);
  }

  /** When a wait that began at `start` ends, if the bot stays connected. */
  endOf(start: number, lengthMs: number): number {
    return Math.max(start, this.#connectedAt ?? 0) + lengthMs;
  }

  isOver(start: number, lengthMs: number): boolean {
    if (this.#connectedAt === undefined || this.#shardsDown.size > 0) return false;
    return [start, this.#connectedAt].every((since) => isWaitOver(since + lengthMs, lengthMs));
  }
}
