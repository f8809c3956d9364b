import type { APIEmbedField } from 'discord.js';
import { bar, type Card, COLOURS } from '../../discord/card.ts';
import type { Button } from '../../discord/message.ts';
import type { BattleSession } from '../../storage/saved.ts';
import type { Text } from '../../text/index.ts';
import { battlePicture } from './pictures/battle.ts';
import { heroesPicture } from './pictures/heroes.ts';
import { BATTLE_POINTS, Battle, opponentOf, type Round, SIDES, type Side } from './rules/battle.ts';
import { type ClassId, HERO_IDS, HEROES, type HeroId, MONSTERS } from './rules/classes.ts';
import type { Fighter, Roll } from './rules/fighter.ts';
import { winChance } from './rules/odds.ts';

const HERO_EMOJI: Record<HeroId, string> = { warrior: '⚔️', barbarian: '🪓', paladin: '🛡️' };
const EARLIER_ROUNDS = 6;

/** Names one round of one battle. A button that carries any other is from the past. */
export const battleTurn = ({ id, battle }: BattleSession): string => `${id}.${battle.rounds.length}`;

/** A hero's initial, then the nickname: the longest of those leaves no room in a custom id for more. */
const writeChoice = (hero: HeroId, nickname: string): string => hero.charAt(0) + nickname;

export function parseChoice(detail: string): { hero?: HeroId; nickname?: string } {
  return {
    hero: HERO_IDS.find((id) => id.charAt(0) === detail.charAt(0)),
    nickname: detail.slice(1) || undefined,
  };
}

const sumOf = ({ dice, bonus, total }: Roll): string =>
  `🎲 ${dice.map((face) => `\`${face}\``).join(' + ')} + ${bonus} = **${total}**`;

function roundFields(text: Text, { state }: Battle): APIEmbedField[] {
  const { classes, labels } = text.battle;
  const name = (side: Side): string => classes[state[side]];
  const outcome = ({ attacker, damage }: Round): string =>
    damage ? text.battle.hit(name(attacker), damage.total) : text.battle.missed(name(attacker));
  const last = state.rounds.at(-1);
  if (!last) return [];
  const { initiative, ties, attacker, attack, defence, damage } = last;
  const dice = [
    `${labels.initiative}${ties > 0 ? `, ${text.battle.ties(ties)}` : ''}:`,
    ...SIDES.map((side) => `- ${name(side)} ${sumOf(initiative[side])}`),
    `${labels.attack} (${name(attacker)}) ${sumOf(attack)}`,
    `${labels.defence} (${name(opponentOf(attacker))}) ${sumOf(defence)}`,
    ...(damage ? [`${labels.damage} ${sumOf(damage)}`] : []),
  ];
  const story = state.rounds.map((round, index) => `${text.battle.round(index + 1)}: ${outcome(round)}`);
  const earlier = story.slice(-1 - EARLIER_ROUNDS, -1);
  return [
    ...(earlier.length > 0 ? [{ name: text.battle.earlier, value: earlier.join('\n') }] : []),
    { name: story.at(-1) ?? '', value: dice.join('\n') },
  ];
}

function outlook(text: Text, { state, winner, winChance: chance }: Battle): string {
  const { labels, entrance, victory, defeat, summary } = text.battle;
  const rounds = state.rounds.length;
  if (winner) {
    return `${winner === 'hero' ? `🏆 **${victory}**` : `💀 **${defeat}.**`} ${summary(rounds, BATTLE_POINTS - rounds)}`;
  }
  const odds = `${labels.winChance} **${text.format.percent(chance)}**`;
  return rounds === 0 ? `${odds}\n\n*${entrance[state.monster]}*` : odds;
}

function controls(text: Text, owner: string, session: BattleSession, over: boolean): Button[] {
  const button = (action: string, detail: string, label: string, emoji: string): Button => ({
    id: { command: 'battle', action, owner, detail },
    label,
    emoji,
  });
  const { again, report, attack, auto } = text.battle;
  if (over) {
    return [
      { ...button('start', '', again, '⚔️'), style: 'primary' },
      {
        id: { command: 'report', action: 'show', owner: '', detail: session.nickname },
        label: report,
        emoji: '📊',
      },
    ];
  }
  return [
    { ...button('attack', battleTurn(session), attack, '🎲'), style: 'primary' },
    button('auto', battleTurn(session), auto, '⏩'),
  ];
}

export function battleCard(text: Text, owner: string, session: BattleSession): Card {
  const battle = new Battle(session.battle);
  const { state, winner } = battle;
  const { classes, labels, versus, miss, victory, defeat } = text.battle;
  const names = { hero: classes[state.hero], monster: classes[state.monster] };
  const health = SIDES.map((side) => {
    const [hp, max] = [state.hp[side], battle[side].attributes.hp];
    return `${bar(hp, max)} ${names[side]} ${labels.hp} **${hp}/${max}**`;
  });
  return {
    embed: {
      color: winner ? { hero: COLOURS.won, monster: COLOURS.over }[winner] : COLOURS.battle,
      author: { name: session.nickname },
      title: `${names.hero} ${versus} ${names.monster}`,
      description: [...health, outlook(text, battle)].join('\n'),
      fields: roundFields(text, battle),
    },
    rows: [controls(text, owner, session, winner !== null)],
    draw: () => battlePicture(state, { ...names, miss, victory, defeat }),
  };
}

function attributes(text: Text, fighter: Fighter<ClassId>): string {
  const { labels } = text.battle;
  const { damage, ...figures } = fighter.attributes;
  const keys = ['hp', 'strength', 'defence', 'agility'] as const;
  const parts = keys.map((key) => `${labels[key]}\u00a0${figures[key]}`);
  return [...parts, `${labels.damage}\u00a0${damage.count}d${damage.sides}`].join(' · ');
}

export function heroChoice(text: Text, owner: string, nickname: string): Card {
  const { classes, labels } = text.battle;
  const { percent } = text.format;
  const monsters = Object.values(MONSTERS);
  const heroes = Object.values(HEROES).map((hero) => {
    const odds = monsters.map(
      (monster) => `${classes[monster.id]}\u00a0**${percent(winChance(hero, monster))}**`,
    );
    const mean = monsters.reduce((sum, monster) => sum + winChance(hero, monster), 0) / monsters.length;
    return {
      name: `${HERO_EMOJI[hero.id]} ${classes[hero.id]} · ${labels.winChance} ${percent(mean)}`,
      value: `${attributes(text, hero)}\n${odds.join(' · ')}`,
    };
  });
  const bestiary = monsters.map((monster) => `**${classes[monster.id]}:** ${attributes(text, monster)}`);
  return {
    embed: {
      color: COLOURS.battle,
      author: { name: nickname },
      title: text.battle.choose,
      description: text.battle.oddsNote,
      fields: [...heroes, { name: text.battle.monsters, value: bestiary.join('\n') }],
    },
    rows: [
      HERO_IDS.map((hero) => ({
        id: { command: 'battle', action: 'hero', owner, detail: writeChoice(hero, nickname) },
        label: classes[hero],
        emoji: HERO_EMOJI[hero],
        style: 'primary',
      })),
    ],
    draw: () => heroesPicture(classes),
  };
}
