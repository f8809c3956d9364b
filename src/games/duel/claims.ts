import { MINUTE_MS } from '../../calendar.ts';
import type { Services } from '../../community/game.ts';
import { CLAIM_MINUTES } from './limits.ts';
import type { DuelSession } from './session.ts';

const CLAIM_MS = CLAIM_MINUTES * MINUTE_MS;

/** A duel needs a bout, so before the first a claim only calls it off. */
export const claimPrize = ({ duel }: DuelSession): 'win' | 'callOff' =>
  duel.bouts.length > 0 ? 'win' : 'callOff';

/** Whether a player has picked, and no card in the duel's own channel has said so yet. */
export const hasUnseenPick = ({ duel, pickShownAt }: DuelSession): boolean =>
  duel.secret !== undefined && pickShownAt === undefined;

/** How long the other player still has to pick. They cannot while duels are off in their server, so that time is not counted. */
export function msUntilClaim({ downtime, disabledGames }: Services, session: DuelSession): number {
  const { guildId, pickShownAt = Date.now() } = session;
  const start = Math.max(pickShownAt, disabledGames.lastOffAt(guildId, 'duel'));
  const leftMs = Math.min(CLAIM_MS, downtime.endOf(start, CLAIM_MS) - Date.now());
  return downtime.isOver(start, CLAIM_MS) ? 0 : Math.max(1, leftMs);
}
