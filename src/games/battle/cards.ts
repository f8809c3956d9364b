import { announcements } from '../../community/profile/trophies.ts';
import { bar, COLOURS } from '../../discord/card.ts';
import { detailsButton } from '../../discord/details.ts';
import type { Button, Message } from '../../discord/message.ts';
import type { Request } from '../../discord/request.ts';
import { turnId } from '../../discord/stale.ts';
import { cachedPicture } from '../../pixels/cache.ts';
import { battlePicture, lookOf } from './pictures/battle.ts';
import { heroesPicture } from './pictures/heroes.ts';
import { BATTLE_POINTS, Battle, type BattleState, type Round, SIDES } from './rules/battle.ts';
import { HERO_IDS, HEROES, type HeroId, MONSTERS } from './rules/classes.ts';
import { winChance } from './rules/odds.ts';
import { type BattleSession, isOver } from './store.ts';
import { type BattleText, battleText } from './text/index.ts';
import { BATTLE_TROPHIES } from './trophies.ts';

export const BATTLE_COLOUR = 0xd9a441;
export const HERO_EMOJI: Record<HeroId, string> = { warrior: '⚔️', barbarian: '🪓', paladin: '🛡️' };
/** What the Details button of the hero choice asks for, in place of a battle. */
export const CLASS_TABLE = 'classes';

export const battleTurn = (session: BattleSession): string | undefined =>
  isOver(session) ? undefined : turnId(session.id, session.battle.rounds.length);

/** The hero is written as its initial, because the longest nickname leaves no room in a custom id for more. */
const writeChoice = (hero: HeroId, nickname: string): string => hero.charAt(0) + nickname;

export function parseChoice(detail: string): { hero?: HeroId; nickname?: string } {
  return {
    hero: HERO_IDS.find((id) => id.charAt(0) === detail.charAt(0)),
    nickname: detail.slice(1) || undefined,
  };
}

export function outcome(text: BattleText, state: BattleState, { attacker, damage }: Round): string {
  const name = text.classes[state[attacker]];
  return damage ? text.hit(name, damage.total) : text.missed(name);
}

function latestNews(text: BattleText, state: BattleState): string {
  const last = state.rounds.at(-1);
  if (!last) return `*${text.entrance[state.monster]}*`;
  return `🎲 ${text.round(state.rounds.length)}: **${outcome(text, state, last)}**`;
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
      {
        ...button('again', writeChoice(session.battle.hero, session.nickname), again, '⚔️'),
        style: 'primary',
      },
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
  const rounds = state.rounds.length;
  const { underWay, won, lost } = text.pictures;
  const describe = winner ? { hero: won, monster: lost }[winner] : underWay;
  const results = { hero: `🏆 ${victory}`, monster: `💀 ${defeat}` };
  return {
    embeds: [
      {
        color: winner ? { hero: COLOURS.won, monster: COLOURS.over }[winner] : BATTLE_COLOUR,
        author: { name: session.nickname },
        title: winner ? results[winner] : `${names.hero} ${versus} ${names.monster}`,
        description: [
          latestNews(text, state),
          ...health,
          winner
            ? text.summary(rounds, BATTLE_POINTS - rounds)
            : `${labels.winChance} **${text.format.percent(battle.winChance)}**`,
          ...announcements(session, BATTLE_TROPHIES, language),
          ...(session.uncounted && session.guildId ? [`-# ${text.uncounted}`] : []),
        ].join('\n'),
        footer: { text: text.whose(displayName) },
      },
    ],
    rows: [
      [
        ...controls(text, owner, session, winner !== null),
        detailsButton('battle', `${owner}:${session.id}`, language),
      ],
    ],
    picture: {
      description: describe(names.hero, names.monster),
      draw: () =>
        cachedPicture(['battle', language, lookOf(state)], () =>
          battlePicture(state, { ...names, miss, victory, defeat }),
        ),
    },
  };
}

export function heroChoice({ language, userId: owner, displayName }: Request, nickname: string): Message {
  const text = battleText[language];
  const { classes, format } = text;
  const monsters = Object.values(MONSTERS);
  const chances = Object.values(HEROES).map((hero) => {
    const mean = monsters.reduce((sum, monster) => sum + winChance(hero, monster), 0) / monsters.length;
    return `${HERO_EMOJI[hero.id]} ${classes[hero.id]} **${format.percent(mean)}**`;
  });
  const buttons = HERO_IDS.map(
    (hero): Button => ({
      id: { command: 'battle', action: 'hero', owner, detail: writeChoice(hero, nickname) },
      label: classes[hero],
      emoji: HERO_EMOJI[hero],
      style: 'primary',
    }),
  );
  return {
    embeds: [
      {
        color: BATTLE_COLOUR,
        author: { name: nickname },
        title: text.choose,
        description: [text.oddsNote, ...chances].join('\n'),
        footer: { text: text.whose(displayName) },
      },
    ],
    rows: [[...buttons, detailsButton('battle', CLASS_TABLE, language)]],
    picture: {
      description: text.pictures.heroes,
      draw: () => cachedPicture(['heroes', language], () => heroesPicture(classes)),
    },
  };
}
