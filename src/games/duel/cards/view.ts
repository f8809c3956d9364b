import type { Members } from '../../../community/members/members.ts';
import type { Language } from '../../../text/languages.ts';
import { isolate, shorten } from '../../../text/names.ts';
import { type BySide, bySide } from '../rules/bout.ts';
import { Duel } from '../rules/duel.ts';
import { type DuelSession, isOver, type Unrated } from '../session.ts';
import type { DuelStore } from '../store.ts';
import { type DuelText, duelText } from '../text/index.ts';

/** All that a duel's card and its details are written from. */
export interface DuelView {
  readonly session: DuelSession;
  readonly duel: Duel;
  /** The players' names, escaped for markdown. */
  readonly names: BySide<string>;
  /** Their names for a menu, where no markdown works. */
  readonly plainNames: BySide<string>;
  readonly unrated: Unrated | undefined;
  readonly language: Language;
  readonly text: DuelText;
}

function whyUnrated(duels: DuelStore, session: DuelSession): Unrated | undefined {
  if (isOver(session)) return session.settlement?.unrated;
  return session.duel.opponent === 'player' ? duels.whyUnrated(session) : undefined;
}

export function viewOf(
  members: Members,
  duels: DuelStore,
  session: DuelSession,
  language: Language,
): DuelView {
  const text = duelText[language];
  const players = bySide((side) => ({ userId: session.players[side], guildId: session.guildId }));
  const names = bySide((side) =>
    side === 'rival' && session.duel.opponent === 'monsters'
      ? text.monsters
      : members.shortName(players[side], language),
  );
  const plainNames = bySide((side) => isolate(shorten(members.plainName(players[side]) ?? text.teams[side])));
  const unrated = whyUnrated(duels, session);
  return { session, duel: new Duel(session.duel), names, plainNames, unrated, language, text };
}
