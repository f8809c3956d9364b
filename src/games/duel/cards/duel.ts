// A duel's card says what has just happened, and then what the next pick needs. Of a secret pick it tells only who
// made it. Two menus leave a phone room for about eight lines, so it has no title.
import { announcements } from '../../../community/profile/trophies.ts';
import { COLOURS, withNotice } from '../../../discord/card.ts';
import { relativeTime } from '../../../discord/markdown.ts';
import type { Message } from '../../../discord/message.ts';
import { claimPrize } from '../claims.ts';
import { type Bout, boutChance, otherSide, SIDES, type Side } from '../rules/bout.ts';
import { isOver } from '../session.ts';
import { DUEL_TROPHIES } from '../trophies.ts';
import { controls } from './controls.ts';
import { DUEL_COLOUR, SIDE_EMOJI } from './marks.ts';
import { pictureOf } from './picture.ts';
import type { DuelView } from './view.ts';

/** The points of chance that a potion adds in an even fight, such as a Warrior with one potion against a Barbarian. */
function potionWorth(): number {
  const chanceWith = (potions: number): number =>
    boutChance({ fighter: 'warrior', potions }, { fighter: 'barbarian', potions: 0 });
  return Math.round((100 * (chanceWith(2) - chanceWith(0))) / 2);
}

/** Both picks, the winner's first, and the chance that it had. */
export function boutLine({ text }: DuelView, { choices, winner }: Bout): string {
  const loser = otherSide(winner);
  const pickOf = (side: Side): string => `${text.choice(choices[side])}\u00a0${SIDE_EMOJI[side]}`;
  return text.beat(pickOf(winner), pickOf(loser), boutChance(choices[winner], choices[loser]));
}

const lastBoutLines = (view: DuelView): string[] =>
  view.session.duel.bouts.slice(-1).map((bout) => boutLine(view, bout));

function headline({ session, duel, names, text }: DuelView): string {
  const { bouts, secret, opponent } = session.duel;
  const winner = bouts.at(-1)?.winner;
  if (secret) return text.headlines.picked(names[secret.side]);
  if (!winner) return text.headlines.opening;
  if (opponent === 'monsters' && winner === 'rival') return text.headlines.monstersWon(bouts.length);
  return duel.atDecider
    ? text.headlines.levelled(names[winner])
    : text.headlines.won(names[winner], bouts.length);
}

function teamLine({ duel, names, text }: DuelView, side: Side): string {
  const { fighters, potions } = duel.position[side];
  const left = [
    ...fighters.map((fighter) => text.classes[fighter]),
    text.potions(potions).replace(' ', '\u00a0'),
  ];
  return `${SIDE_EMOJI[side]} **${names[side]}:** ${left.join(', ')}`;
}

function underWayLines(view: DuelView): string[] {
  const { session, duel, unrated, text } = view;
  const chance = text.winChance(duel.winChance, SIDE_EMOJI.challenger);
  return [
    headline(view),
    ...lastBoutLines(view),
    ...SIDES.map((side) => teamLine(view, side)),
    unrated ? `${chance} · ${text.notRated}` : chance,
    ...(session.duel.bouts.length === 0 ? [`-# ${text.potionHint(potionWorth())}`] : []),
    ...(duel.atDecider ? [text.decider] : []),
  ];
}

const forfeitLines = ({ session: { duel }, names, text }: DuelView): string[] =>
  duel.forfeit ? [text.forfeits[duel.forfeit.reason](names[duel.forfeit.loser])] : [];

function settlementLines({ session, names, unrated, text }: DuelView, winner: Side): string[] {
  const { ratings, tally } = session.settlement ?? {};
  if (!tally) return [];
  const headToHead = text.headToHead(tally.challenger, tally.rival);
  if (!ratings) return [headToHead, ...(unrated ? [`-# ${text.unrated[unrated]}`] : [])];
  const changes = [winner, otherSide(winner)].map((side) => {
    const { before, after } = ratings[side];
    return `${SIDE_EMOJI[side]} ${names[side]} · ${text.rating(after, after - before)}`;
  });
  return [...changes, headToHead];
}

function resultLines(view: DuelView, winner: Side): string[] {
  const { session, names, text, language } = view;
  const monstersWon = session.duel.opponent === 'monsters' && winner === 'rival';
  return [
    monstersWon ? text.monstersWon : text.won(names[winner]),
    ...(session.duel.forfeit ? forfeitLines(view) : lastBoutLines(view)),
    ...announcements(session.settlement?.recorded ?? {}, DUEL_TROPHIES, language),
    ...settlementLines(view, winner),
  ];
}

function calledOffLines(view: DuelView): string[] {
  const { session, names, text } = view;
  const why = session.duel.forfeit ? [...forfeitLines(view), text.needsBout] : [text.playerGone];
  return [text.calledOff(names.challenger, names.rival), why.join(' ')];
}

export function duelCard(view: DuelView): Message {
  const { session, duel, plainNames, text, language } = view;
  const rows = controls(session, plainNames, language);
  if (session.calledOff) {
    return { embeds: [{ color: COLOURS.over, description: calledOffLines(view).join('\n') }], rows };
  }
  const lines = duel.winner ? resultLines(view, duel.winner) : underWayLines(view);
  const endColour = duel.winner && session.players[duel.winner] ? COLOURS.won : COLOURS.over;
  return {
    embeds: [{ color: isOver(session) ? endColour : DUEL_COLOUR, description: lines.join('\n') }],
    rows,
    picture: pictureOf(session.duel, text),
  };
}

/** The card to put under a notice. While it has menus, a phone has room for the notice or the picture but not both. */
export function cardUnderNotice(view: DuelView): Message {
  const card = duelCard(view);
  return view.duel.awaited.length > 0 ? { ...card, picture: undefined } : card;
}

/** Pings whoever has yet to pick. */
export function reminderCard(view: DuelView, claimAt: number): Message {
  const pings = view.duel.awaited.map((side) => view.session.players[side]);
  const { reminder, prizes } = view.text.claim;
  const mention = pings.map((userId) => `<@${userId}>`).join();
  const warning = reminder(mention, relativeTime(claimAt), prizes[claimPrize(view.session)]);
  return withNotice(warning, { ...cardUnderNotice(view), pings });
}
