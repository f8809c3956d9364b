import { MINUTE_MS } from '../../calendar.ts';
import type { Services } from '../../community/game.ts';
import { CLAIM_MINUTES } from './limits.ts';
import type { DuelSession } from './session.ts';

const CLAIM_MS = CLAIM_MINUTES * MINUTE_MS;

/** A duel needs a bout, so before the first a claim only calls it off. */
export const claimPrize = ({ duel }: DuelSession): 'win' | 'callOff' =>
  duel.bouts.length > 0 ? 'win' : 'callOff';

/**
 * Whether the time of the player who has yet to pick is running. It begins when a card in the duel's own channel shows
 * the other's pick. Turning duels off stops it until another such card, so that nobody loses without a new notice.
 */
export function isWaitRunning({ disabledGames }: Services, { guildId, pickShownAt }: DuelSession): boolean {
  if (pickShownAt === undefined || disabledGames.has(guildId, 'duel')) return false;
  return pickShownAt >= disabledGames.lastOffAt(guildId, 'duel');
}

/** How long the other player still has to pick. */
export function msUntilClaim(services: Services, session: DuelSession): number {
  const { downtime } = services;
  const { pickShownAt } = session;
  if (pickShownAt === undefined || !isWaitRunning(services, session)) return CLAIM_MS;
  const leftMs = Math.min(CLAIM_MS, downtime.endOf(pickShownAt, CLAIM_MS) - Date.now());
  return downtime.isOver(pickShownAt, CLAIM_MS) ? 0 : Math.max(1, leftMs);
}
