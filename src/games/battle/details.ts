// What the battle's cards leave to their Details button: the class table, the odds against each monster, and the dice.
import type { APIEmbedField } from 'discord.js';
import type { Message } from '../../discord/message.ts';
import type { Language } from '../../text/languages.ts';
import { BATTLE_COLOUR, HERO_EMOJI, outcome } from './cards.ts';
import { Battle, type BattleState, type Round, SIDES } from './rules/battle.ts';
import { type ClassId, HEROES, MONSTERS } from './rules/classes.ts';
import type { Fighter, Roll } from './rules/fighter.ts';
import { winChance } from './rules/odds.ts';
import { type BattleText, battleText } from './text/index.ts';

/** An embed has room for no more fields. Hardly any battle is longer. */
const MAX_ROUNDS_SHOWN = 25;

function attributes(text: BattleText, fighter: Fighter<ClassId>): string {
  const { labels } = text;
  const { damage, ...figures } = fighter.attributes;
  const keys = ['hp', 'strength', 'defence', 'agility'] as const;
  const parts = keys.map((key) => `${labels[key]}\u00a0${figures[key]}`);
  return [...parts, `${labels.damage}\u00a0${damage.count}d${damage.sides}`].join(' · ');
}

const fighterLine = (text: BattleText, fighter: Fighter<ClassId>): string =>
  `**${text.classes[fighter.id]}:** ${attributes(text, fighter)}`;

export function classTable(language: Language): Message {
  const text = battleText[language];
  const { classes, format } = text;
  const monsters = Object.values(MONSTERS);
  const heroes = Object.values(HEROES).map((hero) => {
    const odds = monsters.map(
      (monster) => `${classes[monster.id]}\u00a0**${format.percent(winChance(hero, monster))}**`,
    );
    return {
      name: `${HERO_EMOJI[hero.id]} ${classes[hero.id]}`,
      value: `${attributes(text, hero)}\n${text.chanceAgainst(odds)}`,
    };
  });
  const bestiary = { name: text.monsters, value: monsters.map((each) => fighterLine(text, each)).join('\n') };
  return { embeds: [{ color: BATTLE_COLOUR, fields: [...heroes, bestiary] }] };
}

const sumOf = ({ dice, bonus, total }: Roll): string =>
  `${dice.map((face) => `\`${face}\``).join(' + ')} + ${bonus} = **${total}**`.replaceAll(' ', '\u00a0');

function roundField(text: BattleText, state: BattleState, round: Round, index: number): APIEmbedField {
  const { classes, labels } = text;
  const { initiative, ties, attack, defence, damage } = round;
  const rolls = SIDES.map((side) => `${classes[state[side]]}\u00a0${sumOf(initiative[side])}`);
  return {
    name: `${text.round(index + 1)}: ${outcome(text, state, round)}`,
    value: [
      `${labels.initiative}${ties > 0 ? `, ${text.ties(ties)}` : ''}: ${rolls.join(', ')}`,
      `${labels.attack}\u00a0${sumOf(attack)} · ${labels.defence}\u00a0${sumOf(defence)}`,
      ...(damage ? [`${labels.damage}\u00a0${sumOf(damage)}`] : []),
    ].join('\n'),
  };
}

export function battleDetails(language: Language, state: BattleState): Message {
  const text = battleText[language];
  const battle = new Battle(state);
  const rounds = state.rounds.map((round, index) => roundField(text, state, round, index));
  return {
    embeds: [
      {
        color: BATTLE_COLOUR,
        description: SIDES.map((side) => fighterLine(text, battle[side])).join('\n'),
        fields: rounds.slice(-MAX_ROUNDS_SHOWN).reverse(),
        footer: rounds.length > 0 ? { text: text.diceKey } : undefined,
      },
    ],
  };
}
