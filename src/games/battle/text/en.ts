import { english } from '../../../text/format.ts';
import { NICKNAME_MAX } from '../log/nickname.ts';

const { count, list } = english;

export const battle = {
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
  oddsNote: 'The monster is drawn next. The odds are exact, and the rules are not kind to everyone.',
  monsters: 'The monsters',
  versus: 'vs',
  entrance: {
    undead: 'The earth cracks open, and something climbs out.',
    orc: 'An orc looks up from its dinner. You look tastier.',
    kobold: 'It is only a kobold. That is what they all said.',
  },
  round: (round: number): string => `Round ${round}`,
  earlier: 'Earlier',
  ties: (ties: number): string => `after ${count(ties, 'tie', 'ties')}`,
  hit: (attacker: string, damage: number): string => `${attacker} hits for ${damage}`,
  missed: (attacker: string): string => `${attacker} misses`,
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
  none: 'You are not in a battle. Start one with `/battle start`.',
  nicknameTaken: 'That nickname belongs to somebody else. Choose another, or leave it out to get a free one.',
  tooManyNicknames: (owned: string[]): string =>
    `You have all the nicknames that one player may own. Use one of them: ${list(owned)}.`,
  nicknameFaults: {
    length: `A nickname has 1 to ${NICKNAME_MAX} characters. Try another.`,
    characters: 'A nickname has only letters, digits, spaces, hyphens, underscores and dots. Try another.',
    dot: 'A nickname cannot start or end with a dot. Try another.',
    device: 'Windows keeps that name for a device, so it cannot name a log. Try another.',
  },
};
