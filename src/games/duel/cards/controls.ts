import type { Button, Menu, MenuOption, Row } from '../../../discord/message.ts';
import { turnId } from '../../../discord/stale.ts';
import type { Language } from '../../../text/languages.ts';
import { wholePercent } from '../percent.ts';
import { type BySide, boutChance, type Choice, otherSide, SIDES, type Side } from '../rules/bout.ts';
import { Duel } from '../rules/duel.ts';
import { legalChoices, type Position } from '../rules/position.ts';
import { type DuelSession, isOver, NOBODY } from '../session.ts';
import { type DuelText, duelText } from '../text/index.ts';
import { DUEL_EMOJI, FIGHTER_EMOJI, SIDE_EMOJI } from './marks.ts';

/** A turn is a whole bout, so that one player's choice does not spoil the other's menu. */
export const duelTurn = (session: DuelSession): string | undefined =>
  isOver(session) ? undefined : turnId(session.id, session.duel.bouts.length);

export const writeChoice = ({ fighter, potions }: Choice): string => `${fighter}:${potions}`;

export function button(
  action: string,
  detail: string,
  label: string,
  emoji: string,
  style?: Button['style'],
): Button {
  return { id: { command: 'duel', action, detail }, label, emoji, style };
}

export const newDuelButton = (text: DuelText): Button =>
  button('start', '', text.buttons.another, DUEL_EMOJI);

/** `solo` begins a duel with the monsters, and `monsters` turns a challenge into one. */
export const monstersButton = (text: DuelText, action: 'solo' | 'monsters', detail = ''): Button =>
  button(action, detail, text.buttons.monsters, FIGHTER_EMOJI.orc);

function options(text: DuelText, position: Position, side: Side): MenuOption[] {
  return legalChoices(position[side]).map((choice) => {
    const odds = position[otherSide(side)].fighters.map(
      (fighter) => `${FIGHTER_EMOJI[fighter]} ${wholePercent(boutChance(choice, { fighter, potions: 0 }))}`,
    );
    const kept = position[side].potions - choice.potions;
    return {
      value: writeChoice(choice),
      label: text.menu.option(text.classes[choice.fighter], choice.potions, kept),
      description: text.menu.odds(odds.join(', ')),
      emoji: FIGHTER_EMOJI[choice.fighter],
    };
  });
}

/** A menu names its player in its detail and has no owner, so that the opponent can be pointed to their own. */
function menus(text: DuelText, { players, duel }: DuelSession, turn: string, names: BySide<string>): Menu[] {
  const { position, awaited } = new Duel(duel);
  return SIDES.filter((side) => players[side] !== NOBODY).map((side) => {
    const chosen = !awaited.includes(side);
    return {
      id: { command: 'duel', action: 'pick', detail: `${turn}:${players[side]}` },
      placeholder: `${SIDE_EMOJI[side]} ${text.menu[chosen ? 'chosen' : 'choose'](names[side])}`,
      options: options(text, position, side),
      disabled: chosen,
    };
  });
}

/** `names` are as they were typed, because no markdown works in a menu. */
export function controls(session: DuelSession, names: BySide<string>, language: Language): Row[] {
  const text = duelText[language];
  const { rematch, resign, fight, claim } = text.buttons;
  const turn = duelTurn(session);
  if (session.calledOff) return [[newDuelButton(text)]];
  // The players travel in the id, so that a rematch outlives the stored duel.
  if (!turn) return [[button('rematch', Object.values(session.players).join(':'), rematch, '🔁', 'primary')]];
  const giveUp = button('resign', turn, resign, '🏳️');
  if (new Duel(session.duel).atDecider) return [[button('fight', turn, fight, '🎲', 'primary'), giveUp]];
  const buttons = session.duel.secret ? [giveUp, button('claim', turn, claim, '⏱️')] : [giveUp];
  return [...menus(text, session, turn, names), buttons];
}
