// Every ranked finish gives its driver someone to chase.
import type { Board } from '../../../community/boards/board.ts';
import type { Services } from '../../../community/game.ts';
import { communityText } from '../../../community/text/index.ts';
import { raceText } from '../text/index.ts';
import type { Driver } from './driver.ts';

interface Chase {
  readonly own: { readonly place: number; readonly score: number };
  readonly drivers: number;
  /** Whoever has the next higher score. */
  readonly rival: { readonly userId: string; readonly score: number } | undefined;
}

export function chaseLine(
  { members }: Services,
  { guildId, language }: Driver,
  { own, drivers, rival }: Chase,
): string {
  const text = raceText[language].chase;
  const place = text.place(own.place, drivers);
  if (!rival) return `${place} · ${text.leading}`;
  const gap = communityText[language].boards.points(rival.score - own.score);
  return `${place} · ${text.behind(gap, members.name({ userId: rival.userId, guildId }, language))}`;
}

/** `guildId` is where the race counts. A server's places are shown only in that server. */
export function chaseOnBoard(
  services: Services,
  driver: Driver,
  { board, span, guildId }: { board: Board; span: string; guildId: string | null },
): string[] {
  if (guildId === null || guildId !== driver.guildId) return [];
  const { scores } = services;
  const own = scores.standing(board, span, guildId, driver.userId);
  if (!own) return [];
  const rival = scores.above(board, span, guildId, own.score);
  return [chaseLine(services, driver, { own, drivers: scores.size(board, span, guildId), rival })];
}
