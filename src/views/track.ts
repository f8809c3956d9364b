import type { RaceState } from '../games/f1/race.ts';
import { LANE_COUNT, PLAYER_TOP, TRACK_ROWS } from '../games/f1/rules.ts';

// biome-ignore format: each is a picture
const ART = {
  opponent: [
    ' /\\ ',
    'o[]o',
    'O==O',
  ],
  player: [
    ' ## ',
    '@##@',
    '@##@',
  ],
  wreck: [
    '\\**/',
    '*##*',
    '/**\\',
  ],
};

const ROAD = '    ';
export const TRACK_WIDTH = LANE_COUNT * ROAD.length + 2;

/** Plain ASCII on a blank road, which is all that lines up on every phone. */
export function drawTrack({ waves, lane, wrecked }: RaceState): string {
  const rows = Array.from({ length: TRACK_ROWS }, () => Array<string>(LANE_COUNT).fill(ROAD));
  const paint = (art: string[], top: number, at: number): void => {
    art.forEach((line, offset) => {
      const row = rows[top + offset];
      if (row) row[at] = line;
    });
  };
  for (const { top, lanes } of waves) for (const at of lanes) paint(ART.opponent, top, at);
  paint(wrecked ? ART.wreck : ART.player, PLAYER_TOP, lane);
  return rows.map((row) => `|${row.join('')}|`).join('\n');
}
