import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pick, SeededDice } from '../src/dice.ts';
import { LogEntry } from '../src/games/battle/log/entry.ts';
import { Battle } from '../src/games/battle/rules/battle.ts';
import { HERO_IDS } from '../src/games/battle/rules/classes.ts';
import { median, rounded } from './figures.ts';

const ROWS = 1_000_000;
const ROWS_A_DAY = 250;
const RUNS = 5;
const CLASS = { logs: 1000, rowsEach: 100 };

interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly peakMiB: number;
}

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const baseline = (log: string): string[] => [local('report-baseline.js'), log];
const fliperama = (log: string): string[] => [local('../bin/fliperama.js'), 'report', log, '--json'];

/** Node tells a process only its own usage. Memory is sampled, since a child inherits its parent's `maxRSS`. */
const TELL_USAGE = `data:text/javascript,
  import { writeSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  let peak = 0;
  setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20).unref();
  if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify({ ...process.cpuUsage(), peak })));`;

/** Real battles, as the bot logs them. */
function playLog(): string[] {
  const dice = new SeededDice(1);
  return Array.from({ length: ROWS }, (_, row) => {
    const battle = Battle.begin(pick(dice, HERO_IDS), dice);
    battle.playToEnd(dice);
    return LogEntry.of(battle, new Date(2015, 0, 1 + Math.floor(row / ROWS_A_DAY))).toCsv();
  });
}

/** As another program might write it, with a time and with every field in quotes. */
const foreign = (line: string, row: number): string =>
  line.replace(';', ` ${new Date(row * 1000).toISOString().slice(11, 19)};`).replace(/[^;\n]+/g, '"$&"');

function measure(command: string[], rows: number): Cost {
  const start = performance.now();
  const { output } = spawnSync(process.execPath, ['--import', TELL_USAGE, ...command], {
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: ['ignore', 'pipe', 'inherit', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  const reports: { battles: number }[] = [JSON.parse(output[1] || '{}')].flat();
  const battles = reports.reduce((total, report) => total + report.battles, 0);
  if (battles !== rows) throw new Error(`${command[0]} missed some rows.`);
  const { user, system, peak }: NodeJS.CpuUsage & { peak: number } = JSON.parse(output[3] ?? '');
  return { seconds, cpuSeconds: (user + system) / 1e6, peakMiB: peak / 2 ** 20 };
}

function medians(costs: Cost[]): Cost {
  const of = (key: keyof Cost): number => median(costs.map((cost) => cost[key]));
  return { seconds: of('seconds'), cpuSeconds: of('cpuSeconds'), peakMiB: of('peakMiB') };
}

function compare(log: string): [bare: Cost, ours: Cost] {
  const runs = Array.from({ length: RUNS }, () => ({
    bare: measure(baseline(log), ROWS),
    ours: measure(fliperama(log), ROWS),
  }));
  return [medians(runs.map(({ bare }) => bare)), medians(runs.map(({ ours }) => ours))];
}

function figures({ seconds, cpuSeconds, peakMiB }: Cost, bare?: Cost): object {
  return {
    'wall s': rounded(seconds),
    'CPU s': rounded(cpuSeconds),
    'peak MiB': Math.round(peakMiB),
    ...(bare && { 'wall ratio': rounded(seconds / bare.seconds) }),
    ...(bare && { 'CPU ratio': rounded(cpuSeconds / bare.cpuSeconds) }),
  };
}

export async function benchReport(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'fliperama-bench-'));
  const log = join(folder, 'battles.csv');
  try {
    const lines = playLog();
    await writeFile(log, lines.map(foreign).join(''));
    const [bareForeign, oursForeign] = compare(log);
    const classFolder = join(folder, 'class');
    await mkdir(classFolder);
    for (let student = 0; student < CLASS.logs; student++) {
      const rows = lines.slice(student * CLASS.rowsEach, (student + 1) * CLASS.rowsEach);
      await writeFile(join(classFolder, `${student}.csv`), rows.join(''));
    }
    const text = lines.join('');
    await writeFile(log, text);
    const [bare, ours] = compare(log);
    await writeFile(log, Array<string>(10).fill(text));
    console.table({
      'csv-parse, 1M rows': figures(bare),
      'report, 1M rows': figures(ours, bare),
      'report, 10M rows': figures(measure(fliperama(log), 10 * ROWS)),
      'csv-parse, 1M foreign rows': figures(bareForeign),
      'report, 1M foreign rows': figures(oursForeign, bareForeign),
      'report, 1,000 logs': figures(measure(fliperama(classFolder), CLASS.logs * CLASS.rowsEach)),
    });
  } finally {
    await rm(folder, { recursive: true });
  }
}
