import { detailsButton } from '../../../discord/details.ts';
import type { Button, Menu, MenuOption, Row } from '../../../discord/message.ts';
import { turnId } from '../../../discord/stale.ts';
import type { Language } from '../../../text/languages.ts';
import { claimPrize } from '../claims.ts';
import { type BySide, type Choice, SIDES } from '../rules/bout.ts';
import { Duel } from '../rules/duel.ts';
import { legalChoices, type Team } from '../rules/position.ts';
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

function options(text: DuelText, team: Team): MenuOption[] {
  return legalChoices(team).map((choice) => ({
    value: writeChoice(choice),
    label: text.choice(choice),
    description: text.menu.keeps(team.potions - choice.potions, team.fighters.length - 1),
    emoji: FIGHTER_EMOJI[choice.fighter],
  }));
}

/** A menu has no owner for the gate to check, so that whoever uses their opponent's can be told which is theirs. */
function menus(text: DuelText, { players, duel }: DuelSession, turn: string, names: BySide<string>): Menu[] {
  const { position, awaited } = new Duel(duel);
  return SIDES.filter((side) => players[side] !== NOBODY).map((side) => {
    const chosen = !awaited.includes(side);
    return {
      id: { command: 'duel', action: 'pick', detail: `${turn}:${players[side]}` },
      placeholder: `${SIDE_EMOJI[side]} ${text.menu[chosen ? 'chosen' : 'choose'](names[side])}`,
      options: options(text, position[side]),
      disabled: chosen,
    };
  });
}

/** `names` are as they were typed, because no markdown works in a menu. */
export function controls(session: DuelSession, names: BySide<string>, language: Language): Row[] {
  const text = duelText[language];
  const { rematch, resign, fight } = text.buttons;
  const turn = duelTurn(session);
  const details = detailsButton('duel', session.id, language);
  if (session.calledOff) return [[newDuelButton(text), ...(session.duel.bouts.length > 0 ? [details] : [])]];
  // The players travel in the id, so that a rematch outlives the stored duel.
  const players = Object.values(session.players).join(':');
  if (!turn) return [[button('rematch', players, rematch, '🔁', 'primary'), details]];
  // Fight and Claim always stand first and Resign last, with Details between them, so that no slip can resign.
  const lastTwo = [details, button('resign', turn, resign, '🏳️')];
  if (new Duel(session.duel).atDecider) return [[button('fight', turn, fight, '🎲', 'primary'), ...lastTwo]];
  const claim = text.claim.labels[claimPrize(session)];
  const claimButton = { ...button('claim', turn, claim, '⏱️'), disabled: !session.duel.secret };
  const buttons = session.duel.opponent === 'player' ? [claimButton, ...lastTwo] : lastTwo;
  return [...menus(text, session, turn, names), buttons];
}
