import type { Browser, BrowserContextOptions } from 'playwright-core';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { SeededDice } from '../../src/dice.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { tempFolder } from '../support/folder.ts';
import { recordingLogger } from '../support/logger.ts';
import { launchChromium } from './chromium.ts';
import { Visitor } from './visitor.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
  return () => browser.close();
});

/** The test fails if the page logs an error, or asks anything of another origin. */
export async function visit(url: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({ locale: 'en-US', ...options });
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  page.on('request', (request) => request.url().startsWith(`${url}/`) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  const visitor = new Visitor(page);
  await visitor.open(url);
  return { visitor, page };
}

/** A seeded playground, open in a browser. Unless told, its race clock is too slow to tick during a test. */
export async function play({
  tickMs = 30_000,
  ...options
}: BrowserContextOptions & { tickMs?: number } = {}) {
  const dataDir = tempFolder();
  const { logger } = recordingLogger();
  const playground = await startPlayground({ dataDir, port: 0, tickMs }, logger, new SeededDice(1));
  onTestFinished(() => playground.stop());
  return { ...(await visit(playground.url, options)), dataDir };
}
