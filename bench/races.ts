import { setTimeout as sleep } from 'node:timers/promises';
import { PLAYER_TOP } from '../src/games/f1/rules/constants.ts';
import type { ChatMessage } from '../src/playground/discord/chat-message.ts';
import { median, quantile, rounded } from './figures.ts';
import { BOTS, Rig } from './rig.ts';

const RUNS = 3;
const ONE_WAY_MS = 25;
const RAMP_MS = 4000;
const PRESS_EVERY_MS = 2000;
const PRESSES = 5;
const GOLDEN_RATIO = 0.618;

type Figures = Record<'ticks/s' | 'press p50 ms' | 'press p99 ms' | 'CPU ms/tick' | 'RSS MiB', number>;

/** The road ahead of the player, which changes with each tick and not with steering. */
const roadOf = ({ content }: ChatMessage): string =>
  content.match(/^\|.*/gm)?.slice(0, PLAYER_TOP).join() ?? '';

async function hold(rig: Rig, count: number): Promise<Figures> {
  rig.discord.latencyMs = ONE_WAY_MS;
  const races = await Promise.all(
    Array.from({ length: count }, (_, index) => sleep((index * RAMP_MS) / count).then(() => rig.startRace())),
  );
  await sleep(1000);
  const roads = new Map(races.map((race) => [race, roadOf(race)]));
  let ticks = 0;
  rig.discord.on('message', (race) => {
    const road = roadOf(race);
    if (road !== roads.get(race)) ticks++;
    roads.set(race, road);
  });
  const start = performance.now();
  const before = await rig.read();
  const presses = races.flatMap((race, index) =>
    Array.from({ length: PRESSES }, async (_, press) => {
      await sleep((press + ((index * GOLDEN_RATIO) % 1)) * PRESS_EVERY_MS);
      return rig.press(race, press % 2 ? 'f1:left' : 'f1:right');
    }),
  );
  const waits = (await Promise.all(presses)).filter((wait) => wait !== undefined);
  const after = await rig.read();
  return {
    'ticks/s': ticks / count / ((performance.now() - start) / 1000),
    'press p50 ms': median(waits),
    'press p99 ms': quantile(waits, 0.99),
    'CPU ms/tick': (after.cpuMs - before.cpuMs) / ticks,
    'RSS MiB': after.rssMiB,
  };
}

function medians(runs: Figures[]): Record<string, number> {
  const names = Object.keys(runs[0] ?? {}) as (keyof Figures)[];
  return Object.fromEntries(names.map((name) => [name, rounded(median(runs.map((run) => run[name])))]));
}

/** The two bots take turns, so that a busy spell on the machine falls on both. */
export async function benchRaces(): Promise<void> {
  const table: Record<string, object> = {};
  for (const count of [100, 1000]) {
    const runs = { bare: [] as Figures[], fliperama: [] as Figures[] };
    for (let run = 0; run < RUNS; run++) {
      for (const bot of BOTS) runs[bot].push(await Rig.run(bot, (rig) => hold(rig, count)));
    }
    for (const [bot, figures] of Object.entries(runs)) table[`${count} races, ${bot}`] = medians(figures);
  }
  console.table(table);
}
