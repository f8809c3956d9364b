import { isWaitOver, MINUTE_MS } from '../../calendar.ts';
import { CLAIM_MINUTES } from './limits.ts';
import type { DuelSession } from './session.ts';

const CLAIM_MS = CLAIM_MINUTES * MINUTE_MS;

const msLeftSince = (start: number): number =>
  isWaitOver(start + CLAIM_MS, CLAIM_MS) ? 0 : start + CLAIM_MS - Date.now();

/** Times the wait before a claim. Nobody can pick while the bot is away, so the wait begins again when it is back. */
export class ClaimClock {
  /** When each shard connected. A shard that is down has no entry. */
  readonly #connectedAt = new Map<number, number>();

  connected(shard: number): void {
    this.#connectedAt.set(shard, Date.now());
  }

  dropped(shard: number): void {
    this.#connectedAt.delete(shard);
  }

  /** For a duel in which one player has picked. That pick was its last move. */
  msLeft({ movedAt }: DuelSession, shard: number): number {
    return Math.max(msLeftSince(movedAt), msLeftSince(this.#connectedAt.get(shard) ?? Date.now()));
  }
}
