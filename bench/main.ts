import { availableParallelism, cpus } from 'node:os';
import { benchDrivers } from './drivers.ts';
import { benchNight } from './night.ts';
import { benchRaces } from './races.ts';
import { benchReport } from './report.ts';
import { benchSprints } from './sprints.ts';
import { benchTrophies } from './trophies.ts';
import { benchTurns } from './turns.ts';

const BENCHMARKS: Record<string, () => void | Promise<void>> = {
  drivers: benchDrivers,
  sprints: benchSprints,
  trophies: benchTrophies,
  report: benchReport,
  night: benchNight,
  turns: benchTurns,
  races: benchRaces,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown !== undefined) {
  console.error(`"${unknown}" is not a benchmark. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n${name}`);
  await run();
}
