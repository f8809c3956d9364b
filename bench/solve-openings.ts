import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { solvePosition } from '../src/games/duel/rules/equilibrium.ts';
import { openingAgainst } from '../src/games/duel/rules/position.ts';

const openings = {
  player: solvePosition(openingAgainst('player')),
  monsters: solvePosition(openingAgainst('monsters')),
};

const source = `// Written by \`npx tsx bench/solve-openings.ts\`, and solved again by a test. An opening takes long enough
// to hold up other players, while any later position is solved when it is reached.

import type { Equilibrium } from './equilibrium.ts';
import type { Opponent } from './position.ts';

export const OPENINGS: Record<Opponent, Equilibrium> = ${JSON.stringify(openings)};
`;

const FILE = 'src/games/duel/rules/openings.ts';
writeFileSync(FILE, source);
execFileSync('npx', ['biome', 'format', '--write', FILE]);
