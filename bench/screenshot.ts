// Plays a duel, a Grand Prix and a daily race in Chromium, and sets their screenshots side by side for the README.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { SeededDice } from '../src/dice.ts';
import { createLogger } from '../src/logger.ts';
import { canvas } from '../src/pixels/canvas.ts';
import { startPlayground } from '../src/playground/playground.ts';
import { launchChromium } from '../test/browser/chromium.ts';
import { drive, takePart } from '../test/browser/driving.ts';
import { Visitor } from '../test/browser/visitor.ts';

const OUTPUT = new URL('../docs/images/playground.png', import.meta.url);
const SEED = 2;
const VIEWPORT = { width: 420, height: 900 };
const SCALE = 2;
const GAP = 12 * SCALE;
const CORNER = 12 * SCALE;

const NAMES = ['Marisol', 'Tiago', 'Bruna'];

async function duel(visitor: Visitor): Promise<Locator> {
  const card = await visitor.send('/duel start Tiago\n');
  await visitor.become('Tiago');
  await visitor.press(card, 'duel:accept');
  for (const [seat, choice] of [
    [1, 'barbarian:1'],
    [0, 'warrior:4'],
  ] as const) {
    await visitor.become(NAMES[seat] ?? '');
    await visitor.edit(card, () => visitor.choose(visitor.menu('duel:pick', card).nth(seat), choice));
  }
  return card;
}

async function dailyRace(visitor: Visitor): Promise<Locator> {
  const race = await visitor.send('/f1 start daily\n');
  await drive(visitor, race, 30);
  return race;
}

async function grandPrix(visitor: Visitor): Promise<Locator> {
  const card = await visitor.send('/f1 gp\n');
  for (const [seat, name] of NAMES.entries()) await takePart(visitor, card, name, 20 + 14 * seat);
  await visitor.become('Marisol');
  await visitor.press(card, 'f1:close');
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
    for (const [seat, name] of [...NAMES.entries()].reverse()) {
      await visitor.become(`Player ${seat + 1}`);
      await visitor.type(`/nick ${name}\n`);
    }
    for (const scene of [duel, grandPrix, dailyRace]) {
      const message = await scene(visitor);
      await message.evaluate((element) => element.scrollIntoView({ block: 'end' }));
      await page.mouse.move(0, 0);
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
