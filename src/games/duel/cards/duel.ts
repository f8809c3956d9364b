// All that a card knows of a secret choice is who made it.
import type { APIEmbedField } from 'discord.js';
import type { Members } from '../../../community/members/members.ts';
import { announcements } from '../../../community/profile/trophies.ts';
import { COLOURS } from '../../../discord/card.ts';
import type { Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import { cachedDuelPicture } from '../pictures/duel.ts';
import { type Bout, type BySide, boutChance, bySide, type Choice, SIDES, type Side } from '../rules/bout.ts';
import { Duel } from '../rules/duel.ts';
import { type DuelSession, isOver } from '../session.ts';
import { type DuelText, duelText } from '../text/index.ts';
import { DUEL_TROPHIES } from '../trophies.ts';
import { controls } from './controls.ts';
import { DUEL_COLOUR, DUEL_EMOJI, FIGHTER_EMOJI, POTION_EMOJI, SIDE_EMOJI } from './marks.ts';

interface View {
  readonly session: DuelSession;
  readonly duel: Duel;
  /** Escaped. */
  readonly names: BySide<string>;
  readonly text: DuelText;
}

export const describeChoice = (text: DuelText, { fighter, potions }: Choice): string =>
  text.choice(text.classes[fighter], potions);

/** In points of chance. A Warrior with one potion is even with a Barbarian, so this is the slope around there. */
function potionWorth(): number {
  const chanceWith = (potions: number): number =>
    boutChance({ fighter: 'warrior', potions }, { fighter: 'barbarian', potions: 0 });
  return Math.round((100 * (chanceWith(2) - chanceWith(0))) / 2);
}

function boutField(
  { text, names }: View,
  { choices, rounds, hits, winner }: Bout,
  index: number,
): APIEmbedField {
  const chance = boutChance(choices.challenger, choices.rival);
  const odds = { challenger: chance, rival: 1 - chance };
  const lines = SIDES.map((side) => {
    const line = `${describeChoice(text, choices[side])} · ${text.format.percent(odds[side])}`;
    return `${SIDE_EMOJI[side]} ${side === winner ? `**${line}**` : line}`;
  });
  const blows = hits.map(({ by, damage }) => `${SIDE_EMOJI[by]}\u00a0${damage}`).join(' ');
  return {
    name: text.boutHeading(index + 1),
    value: [...lines, text.boutWon(names[winner], rounds), `-# ${text.hits} ${blows}`].join('\n'),
  };
}

function teamLines({ session, duel, names, text }: View, side: Side): string[] {
  const { fighters, potions } = duel.position[side];
  const choosing = duel.awaited.includes(side) && !isOver(session);
  const status = session.duel.secret?.side === side ? [text.hasChosen] : choosing ? [text.isChoosing] : [];
  const heading = [
    `${SIDE_EMOJI[side]} **${names[side]}**`,
    `${POTION_EMOJI} ${text.potions(potions)}`,
    ...status,
  ];
  const left = fighters.map((fighter) => `${FIGHTER_EMOJI[fighter]}\u00a0${text.classes[fighter]}`);
  return [heading.join(' · '), left.join(' ')];
}

function prompt({ session, duel, names, text }: View): string[] {
  const { bouts, secret } = session.duel;
  if (duel.atDecider) return [text.prompts.decider];
  return [
    bouts.length === 0 ? text.prompts.opening(potionWorth()) : text.prompts.second,
    ...(secret ? [`-# ${text.prompts.claim(names[secret.side])}`] : []),
  ];
}

function settlementLines({ session, names, text }: View): string[] {
  const { ratings, tally } = session.settlement ?? {};
  if (!tally) return [];
  const headToHead = text.headToHead(tally.challenger, tally.rival);
  if (!ratings)
    return [headToHead, `-# ${text.unrated[session.guildId === null ? 'noServer' : 'enoughToday']}`];
  const changes = SIDES.map((side) => {
    const [before, after] = [Math.round(ratings[side].before), Math.round(ratings[side].after)];
    return `${SIDE_EMOJI[side]} ${names[side]} · ${text.rating(after, after - before)}`;
  });
  return [...changes, headToHead];
}

function paragraphs(view: View, language: Language): string[][] {
  const { session, duel, names, text } = view;
  if (session.calledOff) return [[text.calledOff(names.challenger, names.rival)]];
  const chance = text.winChance(duel.winChance, names.challenger);
  // A phone shows only the end of a card, so what to do comes last.
  if (!duel.winner) return [[...SIDES.flatMap((side) => teamLines(view, side)), chance], prompt(view)];
  const { forfeit, opponent } = session.duel;
  const monstersWon = opponent === 'monsters' && duel.winner === 'rival';
  return [
    [
      monstersWon ? text.monstersWon : text.won(names[duel.winner]),
      ...(forfeit ? [text.forfeits[forfeit.reason](names[forfeit.loser])] : []),
      ...announcements(session.settlement?.recorded ?? {}, DUEL_TROPHIES, language),
    ],
    [...settlementLines(view), chance],
  ];
}

export function duelCard(members: Members, session: DuelSession, language: Language): Message {
  const text = duelText[language];
  const duel = new Duel(session.duel);
  const { opponent, bouts } = session.duel;
  const players = bySide((side) => ({ userId: session.players[side], guildId: session.guildId }));
  const names = bySide((side) =>
    side === 'rival' && opponent === 'monsters' ? text.monsters : members.name(players[side], language),
  );
  const view = { session, duel, names, text };
  const score = SIDES.map((side) => duel.position[side].wins).join('–');
  const stage = isOver(session) ? text.final : text.bout(bouts.length + 1);
  const endColour = duel.winner && session.players[duel.winner] ? COLOURS.won : COLOURS.over;
  return {
    embeds: [
      {
        color: isOver(session) ? endColour : DUEL_COLOUR,
        title: `${DUEL_EMOJI} ${text.help.title} · ${stage} · ${score}`,
        description: paragraphs(view, language)
          .map((lines) => lines.join('\n'))
          .join('\n\n'),
        fields: bouts.map((bout, index) => boutField(view, bout, index)),
      },
    ],
    rows: controls(
      session,
      bySide((side) => members.plainName(players[side]) ?? text.teams[side]),
      language,
    ),
    picture: () => cachedDuelPicture(session.duel, text),
  };
}
