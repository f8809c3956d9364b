// Plays a pet, a battle, its report, a race and a daily in Chromium, and sets their screenshots side by side for the README.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { SeededDice } from '../src/dice.ts';
import { Foresight } from '../src/games/f1/sprint/rules/foresight.ts';
import { carAfter, follow, type Line, type Road } from '../src/games/f1/sprint/rules/road.ts';
import { createLogger } from '../src/logger.ts';
import { canvas } from '../src/pixels/canvas.ts';
import { startPlayground } from '../src/playground/playground.ts';
import { launchChromium } from '../test/browser/chromium.ts';
import { drive, driveLine } from '../test/browser/driving.ts';
import { Visitor } from '../test/browser/visitor.ts';
import { bestLine } from '../test/support/sprint.ts';

const OUTPUT = new URL('../docs/images/playground.png', import.meta.url);
const SEED = 2;
const VIEWPORT = { width: 360, height: 640 };
const SCALE = 2;
const GAP = 12 * SCALE;
const CORNER = 12 * SCALE;

async function pet(visitor: Visitor): Promise<Locator> {
  await visitor.send('/pet create name:Pipoca species:dog coat:golden\n');
  await visitor.send('/pet play\n');
  return visitor.send('/pet feed\n');
}

async function battle(visitor: Visitor): Promise<Locator> {
  const card = await visitor.send('/battle start nickname:marisol hero:barbarian\n');
  await visitor.press(card, 'battle:auto');
  return card;
}

async function report(visitor: Visitor): Promise<Locator> {
  for (const hero of ['warrior', 'paladin', 'barbarian', 'warrior', 'barbarian', 'warrior'])
    await visitor.press(await visitor.send(`/battle start nickname:marisol hero:${hero}\n`), 'battle:auto');
  return visitor.send('/report nickname:marisol\n');
}

async function race(visitor: Visitor): Promise<Locator> {
  const card = await visitor.send('/f1 start mode:classic\n');
  await drive(visitor, card, 12);
  return card;
}

/** Follows the best line, but for one coin that it cannot resist. */
function temptedLine(road: Road): Line {
  const best = bestLine(road);
  const tempted = road.findLastIndex(({ coin }, index) => index < road.length / 2 && coin !== best[index]);
  const line = [...best.slice(0, tempted), road[tempted]?.coin ?? 0];
  const foresight = new Foresight(road);
  while (line.length < road.length)
    line.push(foresight.bestChoices(line.length, carAfter(follow(road, line)))[0]?.lane ?? 0);
  return line;
}

async function daily(visitor: Visitor): Promise<Locator> {
  const card = await visitor.send('/f1 start mode:daily\n');
  await driveLine(visitor, card, temptedLine);
  return card;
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
    await visitor.type('/nick Marisol\n');
    for (const scene of [pet, battle, report, race, daily]) {
      const message = await scene(visitor);
      await message.evaluate((element) => element.scrollIntoView({ block: 'end' }));
      await page.mouse.move(0, 0);
      shots.push(await page.screenshot());
    }
    console.log(`The battles were logged as:\n${readFileSync('temp/playground/marisol.csv', 'utf8')}`);
    writeFileSync(OUTPUT, await sideBySide(shots));
  } finally {
    await browser.close();
  }
} finally {
  await playground.stop();
  process.chdir(tmpdir());
  await rm(folder, { recursive: true });
}
