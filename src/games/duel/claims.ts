import { isWaitOver, MINUTE_MS } from '../../calendar.ts';
import { CLAIM_MINUTES } from './limits.ts';
import type { DuelSession } from './session.ts';

const CLAIM_MS = CLAIM_MINUTES * MINUTE_MS;

/** A duel needs a bout, so before the first a claim only calls it off. */
export const claimPrize = ({ duel }: DuelSession): 'win' | 'callOff' =>
  duel.bouts.length > 0 ? 'win' : 'callOff';

/** Whether a player has picked, and no card in the duel's own channel has said so yet. */
export const hasUnseenPick = ({ duel, pickShownAt }: DuelSession): boolean =>
  duel.secret !== undefined && pickShownAt === undefined;

/** A wait that has not begun has all of its time left. */
const msLeftSince = (start = Date.now()): number =>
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

  msLeft({ pickShownAt }: DuelSession, shard: number): number {
    return Math.max(msLeftSince(pickShownAt), msLeftSince(this.#connectedAt.get(shard)));
  }
}
