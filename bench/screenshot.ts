// Plays a seeded session in Chromium, and sets a screenshot of each game side by side for the README.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SeededDice } from '../src/dice.ts';
import { createLogger } from '../src/logger.ts';
import { canvas } from '../src/pixels/canvas.ts';
import { startPlayground } from '../src/playground/playground.ts';
import { launchChromium } from '../test/browser/chromium.ts';
import { Visitor } from '../test/browser/visitor.ts';

const OUTPUT = new URL('../docs/images/playground.png', import.meta.url);
const SEED = 2;
const VIEWPORT = { width: 420, height: 740 };
const SCALE = 2;
const GAP = 12 * SCALE;
const CORNER = 12 * SCALE;
const RACE_TICKS = 24;

async function raisePet(visitor: Visitor): Promise<void> {
  const card = await visitor.send('/pet create Pingu penguin\n');
  for (const action of ['Feed', 'Clean', 'Feed', 'Play']) await visitor.press(card, action);
}

async function fight(visitor: Visitor): Promise<void> {
  const card = await visitor.send('/battle start \n');
  for (const action of ['Barbarian', 'Attack']) await visitor.press(card, action);
}

/** Heads for the nearest gap in the closest cars, from what the screen shows. */
function nextKey(track: string): string {
  const rows = track.split('\n').flatMap((row) => (row.startsWith('|') ? [row.match(/[^|]{4}/g) ?? []] : []));
  const lane = rows.at(-1)?.findIndex((cell) => cell.includes('#')) ?? 0;
  const closest = rows.findLast((row) => row.some((cell) => /[[/=]/.test(cell))) ?? [];
  const gaps = closest.flatMap((cell, at) => (/[[/=]/.test(cell) ? [] : [at - lane]));
  const [way = 0] = gaps.sort((a, b) => Math.abs(a) - Math.abs(b));
  if (way === 0) return 'ArrowUp';
  return way < 0 ? 'ArrowLeft' : 'ArrowRight';
}

async function drive(visitor: Visitor): Promise<void> {
  const race = await visitor.send('/f1 start \n');
  for (let ticks = 0; ticks < RACE_TICKS; ) {
    const key = nextKey(await race.locator('pre').innerText());
    await visitor.steer(race, key);
    if (key === 'ArrowUp') ticks++;
  }
}

async function sideBySide(shots: Buffer[]): Promise<Buffer> {
  const [width, height] = [VIEWPORT.width * SCALE, VIEWPORT.height * SCALE];
  const sheet = canvas().createCanvas(shots.length * (width + GAP) - GAP, height);
  const pen = sheet.getContext('2d');
  const lefts = shots.map((_, index) => index * (width + GAP));
  for (const left of lefts) pen.roundRect(left, 0, width, height, CORNER);
  pen.clip();
  for (const [index, shot] of shots.entries())
    pen.drawImage(await canvas().loadImage(shot), lefts[index] ?? 0, 0);
  return sheet.encode('png');
}

// The page shows its data folder, so it is given one that names no real path.
const folder = mkdtempSync(join(tmpdir(), 'fliperama-'));
process.chdir(folder);
const settings = { dataDir: 'temp/playground', port: 0, tickMs: 30_000 };
const playground = await startPlayground(settings, createLogger('warn'), new SeededDice(SEED));
try {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: SCALE, locale: 'en-US' });
    const visitor = new Visitor(page);
    await visitor.open(playground.url);
    const shots: Buffer[] = [];
    for (const scene of [raisePet, fight, drive]) {
      await scene(visitor);
      await page.getByRole('heading', { name: 'Fliperama' }).click();
      shots.push(await page.screenshot());
    }
    writeFileSync(OUTPUT, await sideBySide(shots));
  } finally {
    await browser.close();
  }
} finally {
  await playground.stop();
  process.chdir(tmpdir());
  rmSync(folder, { recursive: true });
}
