import type { APIEmbedField } from 'discord.js';
import { announcements } from '../../community/profile/trophies.ts';
import { bar, COLOURS } from '../../discord/card.ts';
import type { Button, Message } from '../../discord/message.ts';
import type { Request } from '../../discord/request.ts';
import { turnId } from '../../discord/stale.ts';
import { cachedPicture } from '../../pixels/cache.ts';
import { battlePicture, lookOf } from './pictures/battle.ts';
import { heroesPicture } from './pictures/heroes.ts';
import { BATTLE_POINTS, Battle, opponentOf, type Round, SIDES, type Side } from './rules/battle.ts';
import { type ClassId, HERO_IDS, HEROES, type HeroId, MONSTERS } from './rules/classes.ts';
import type { Fighter, Roll } from './rules/fighter.ts';
import { winChance } from './rules/odds.ts';
import { type BattleSession, isOver } from './store.ts';
import { type BattleText, battleText } from './text/index.ts';
import { BATTLE_TROPHIES } from './trophies.ts';

export const BATTLE_COLOUR = 0xd9a441;
export const HERO_EMOJI: Record<HeroId, string> = { warrior: '⚔️', barbarian: '🪓', paladin: '🛡️' };
const EARLIER_ROUNDS = 6;

export const battleTurn = (session: BattleSession): string | undefined =>
  isOver(session) ? undefined : turnId(session.id, session.battle.rounds.length);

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

function roundFields(text: BattleText, { state }: Battle): APIEmbedField[] {
  const { classes, labels } = text;
  const name = (side: Side): string => classes[state[side]];
  const outcome = ({ attacker, damage }: Round): string =>
    damage ? text.hit(name(attacker), damage.total) : text.missed(name(attacker));
  const last = state.rounds.at(-1);
  if (!last) return [];
  const { initiative, ties, attacker, attack, defence, damage } = last;
  const dice = [
    `${labels.initiative}${ties > 0 ? `, ${text.ties(ties)}` : ''}:`,
    ...SIDES.map((side) => `- ${name(side)} ${sumOf(initiative[side])}`),
    `${labels.attack} (${name(attacker)}) ${sumOf(attack)}`,
    `${labels.defence} (${name(opponentOf(attacker))}) ${sumOf(defence)}`,
    ...(damage ? [`${labels.damage} ${sumOf(damage)}`] : []),
  ];
  const story = state.rounds.map((round, index) => `${text.round(index + 1)}: ${outcome(round)}`);
  const earlier = story.slice(-1 - EARLIER_ROUNDS, -1);
  return [
    ...(earlier.length > 0 ? [{ name: text.earlier, value: earlier.join('\n') }] : []),
    { name: story.at(-1) ?? '', value: dice.join('\n') },
  ];
}

function outlook(text: BattleText, { state, winner, winChance: chance }: Battle): string {
  const { labels, entrance, victory, defeat, summary } = text;
  const rounds = state.rounds.length;
  if (winner) {
    return `${winner === 'hero' ? `🏆 **${victory}**` : `💀 **${defeat}.**`} ${summary(rounds, BATTLE_POINTS - rounds)}`;
  }
  const odds = `${labels.winChance} **${text.format.percent(chance)}**`;
  return rounds === 0 ? `${odds}\n\n*${entrance[state.monster]}*` : odds;
}

function controls(text: BattleText, owner: string, session: BattleSession, over: boolean): Button[] {
  const button = (action: string, detail: string | undefined, label: string, emoji: string): Button => ({
    id: { command: 'battle', action, owner, detail },
    label,
    emoji,
  });
  const { again, report, attack, auto } = text;
  if (over) {
    return [
      { ...button('start', session.nickname, again, '⚔️'), style: 'primary' },
      {
        id: { command: 'report', action: 'show', detail: session.nickname },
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

export function battleCard(
  { language, userId: owner, displayName }: Request,
  session: BattleSession,
): Message {
  const text = battleText[language];
  const battle = new Battle(session.battle);
  const { state, winner } = battle;
  const { classes, labels, versus, miss, victory, defeat } = text;
  const names = { hero: classes[state.hero], monster: classes[state.monster] };
  const health = SIDES.map((side) => {
    const [hp, max] = [state.hp[side], battle[side].attributes.hp];
    return `${bar(hp, max)} ${names[side]} ${labels.hp} **${hp}/${max}**`;
  });
  return {
    embeds: [
      {
        color: winner ? { hero: COLOURS.won, monster: COLOURS.over }[winner] : BATTLE_COLOUR,
        author: { name: session.nickname },
        title: `${names.hero} ${versus} ${names.monster}`,
        description: [
          ...health,
          outlook(text, battle),
          ...announcements(session, BATTLE_TROPHIES, language),
          ...(session.uncounted && session.guildId ? [`-# ${text.uncounted}`] : []),
        ].join('\n'),
        footer: { text: text.whose(displayName) },
        fields: roundFields(text, battle),
      },
    ],
    rows: [controls(text, owner, session, winner !== null)],
    picture: () =>
      cachedPicture(['battle', language, lookOf(state)], () =>
        battlePicture(state, { ...names, miss, victory, defeat }),
      ),
  };
}

function attributes(text: BattleText, fighter: Fighter<ClassId>): string {
  const { labels } = text;
  const { damage, ...figures } = fighter.attributes;
  const keys = ['hp', 'strength', 'defence', 'agility'] as const;
  const parts = keys.map((key) => `${labels[key]}\u00a0${figures[key]}`);
  return [...parts, `${labels.damage}\u00a0${damage.count}d${damage.sides}`].join(' · ');
}

export function heroChoice({ language, userId: owner, displayName }: Request, nickname: string): Message {
  const text = battleText[language];
  const { classes, labels } = text;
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
    embeds: [
      {
        color: BATTLE_COLOUR,
        author: { name: nickname },
        title: text.choose,
        description: text.oddsNote,
        footer: { text: text.whose(displayName) },
        fields: [...heroes, { name: text.monsters, value: bestiary.join('\n') }],
      },
    ],
    rows: [
      HERO_IDS.map((hero) => ({
        id: { command: 'battle', action: 'hero', owner, detail: writeChoice(hero, nickname) },
        label: classes[hero],
        emoji: HERO_EMOJI[hero],
        style: 'primary',
      })),
    ],
    picture: () => cachedPicture(['heroes', language], () => heroesPicture(classes)),
  };
}
