import { LANE_COUNT, PLAYER_TOP, TRACK_ROWS } from '../rules/constants.ts';
import type { RaceState } from '../rules/race.ts';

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
const BLANK_ROW = `|${ROAD.repeat(LANE_COUNT)}|`;
export const TRACK_WIDTH = BLANK_ROW.length;

function paint(rows: string[], art: string[], top: number, lane: number): void {
  const left = 1 + lane * ROAD.length;
  art.forEach((line, offset) => {
    const row = rows[top + offset];
    if (row) rows[top + offset] = row.slice(0, left) + line + row.slice(left + line.length);
  });
}

/** Plain ASCII on a blank road, which is all that lines up on every phone. */
export function drawTrack({ waves, lane, wrecked }: RaceState): string {
  const rows = Array<string>(TRACK_ROWS).fill(BLANK_ROW);
  for (const { top, lanes } of waves) {
    for (const at of lanes) paint(rows, ART.opponent, top, at);
  }
  paint(rows, wrecked ? ART.wreck : ART.player, PLAYER_TOP, lane);
  return rows.join('\n');
}
