import { labels } from '../../../discord/labels.ts';
import { english } from '../../../text/format.ts';
import { COUNTED_EACH_DAY } from '../limits.ts';
import { NICKNAME_MAX } from '../log/nickname.ts';
import { BATTLE_POINTS } from '../rules/battle.ts';
import { CONTEST_DIE } from '../rules/fighter.ts';

const { count, list } = english;

export const en = {
  format: english,
  commands: labels({
    battle: ['battle', 'Fight a monster with dice'],
    'battle start': ['start', 'Start a battle'],
    'battle start nickname': ['nickname', 'The name of your battle log. Leave it out for your last one'],
    'battle start hero': ['hero', 'Who fights. Leave it out to see the odds first'],
    'battle attack': ['attack', 'Play one round'],
    'battle auto': ['auto', 'Play all the rounds that remain'],
  }),
  help: {
    title: 'Medieval Battle',
    summary: 'Hero against monster.',
    start: 'Fight',
    rules: [
      'Pick a hero and meet one of three monsters: `/battle start`.',
      `- Each round both roll 1d${CONTEST_DIE} + agility, and the higher one attacks. Ties are rolled again.`,
      `- It hits if 1d${CONTEST_DIE} + agility + strength beats 1d${CONTEST_DIE} + agility + defence.`,
      '- A hit deals the damage dice + strength, until one of them has no HP.',
      `- Won or lost, a battle is logged and is worth ${BATTLE_POINTS} points less its rounds. \`/report\` sums them up.`,
    ],
  },
  board: {
    name: 'Battles',
    rankedBy: 'By wins',
    periodsRankedBy: `By wins among each day's first ${COUNTED_EACH_DAY} battles`,
    figure: (wins: number): string => count(wins, 'win', 'wins'),
  },
  trophies: {
    'battle-untouched': { name: 'Untouched', goal: 'Win a battle without losing any HP' },
    'battle-underdog': { name: 'Underdog', goal: 'Win a battle as the Paladin' },
  },
  whose: (owner: string): string => `${owner}'s battle`,
  uncounted: `After a day's first ${COUNTED_EACH_DAY} battles, a win counts only on the all-time board.`,
  holdings: {
    battles: (battles: number): string => count(battles, 'logged battle', 'logged battles'),
    nicknames: (owned: string[]): string => `It frees ${list(owned)} for others to take.`,
  },
  classes: {
    warrior: 'Warrior',
    barbarian: 'Barbarian',
    paladin: 'Paladin',
    undead: 'Undead',
    orc: 'Orc',
    kobold: 'Kobold',
  },
  labels: {
    hp: 'HP',
    strength: 'Strength',
    defence: 'Defence',
    agility: 'Agility',
    damage: 'Damage',
    initiative: 'Initiative',
    attack: 'Attack',
    winChance: 'Win chance',
  },
  choose: 'Choose your hero',
  oddsNote: "The monster is drawn next. This is each hero's chance of winning:",
  chanceAgainst: (monsters: string[]): string => `Win chance against ${list(monsters)}`,
  monsters: 'The monsters',
  versus: 'vs',
  entrance: {
    undead: 'The earth cracks open, and something climbs out.',
    orc: 'An orc looks up from its dinner. You look tastier.',
    kobold: 'It is only a kobold. That is what they all said.',
  },
  round: (round: number): string => `Round ${round}`,
  diceKey: 'The numbers in boxes are the dice. The rest comes from the attributes.',
  ties: (ties: number): string => `after ${count(ties, 'tie', 'ties')}`,
  hit: (attacker: string, damage: number): string => `${attacker} hits for ${damage}`,
  missed: (attacker: string): string => `${attacker} misses`,
  pictures: {
    heroes: 'The Warrior, the Barbarian and the Paladin, side by side.',
    underWay: (hero: string, monster: string): string => `The ${hero} fights the ${monster}.`,
    won: (hero: string, monster: string): string => `The ${hero} cheers over the fallen ${monster}.`,
    lost: (hero: string, monster: string): string => `The ${hero} lies fallen before the ${monster}.`,
  },
  miss: 'Miss!',
  victory: 'Victory!',
  defeat: 'Defeat',
  summary: (rounds: number, points: number): string =>
    `${count(rounds, 'round', 'rounds')}, ${count(points, 'point', 'points')}`,
  attack: 'Attack',
  auto: 'Fight to the end',
  again: 'Fight again',
  report: 'Report',
  stillOpen: 'You already have a battle under way, and here it is.',
  notLogged:
    '⚠️ The result stands, but its log could not be written: the file may be open, or the disk full. The row will be added before your next one.',
  missingFromLog: '⚠️ Some battles are not in this report yet, because the log cannot be written just now.',
  logOutOfReach:
    'I cannot open that log just now. Another program, such as a spreadsheet, may be holding it. Try again later, or tell whoever runs this bot.',
  none: 'You are not in a battle. Start one with `/battle start`.',
  nicknameTaken:
    'That nickname belongs to somebody else. Choose another, or leave it out to use one of your own.',
  tooManyNicknames: (owned: string[]): string =>
    `You have all the nicknames that one player may own. Use one of them: ${list(owned)}.`,
  nicknameFaults: {
    length: `A nickname has 1 to ${NICKNAME_MAX} characters. Try another.`,
    characters: 'A nickname has only letters, digits, spaces, hyphens, underscores and dots. Try another.',
    dot: 'A nickname cannot start or end with a dot. Try another.',
    device: 'Windows keeps that name for a device, so it cannot name a log. Try another.',
  },
};
