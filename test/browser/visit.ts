import { join } from 'node:path';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { beforeAll, expect, onTestFinished } from 'vitest';
import { SeededDice } from '../../src/dice.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { tempFolder } from '../support/folder.ts';
import { recordingLogger } from '../support/logger.ts';
import { launchChromium } from './chromium.ts';
import { Visitor } from './visitor.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
  return () => browser.close();
});

/** Runs in a page, so that "in 5 minutes" is counted from the test's clock and not from the machine's. */
export function stopPageClock(now) {
  Date.now = () => now;
}

/** The test fails if a page logs an error, or asks anything of another origin. */
export async function visit(url: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ locale: 'en-US', timezoneId: 'UTC', ...LAPTOP, ...options });
  await context.addInitScript(stopPageClock, Date.now());
  const faults: string[] = [];
  /** What every tab has asked the server to do, suggestions aside. */
  const actions = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  context.on('request', (request) => {
    if (!request.url().startsWith(`${url}/`)) faults.push(request.url());
    const action = request.postDataJSON()?.action;
    if (action && action.type !== 'autocomplete') actions.push(action);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  async function openTab() {
    const visitor = new Visitor(await context.newPage());
    await visitor.open(url);
    return visitor;
  }
  const visitor = await openTab();
  return { visitor, page: visitor.page, openTab, actions, faults };
}

/** A seeded playground, open in a browser. Unless told, its race clock is too slow to tick during a test. */
export async function play({
  tickMs = 30_000,
  ...options
}: BrowserContextOptions & { tickMs?: number } = {}) {
  const dataDir = join(tempFolder(), 'playground');
  const start = (port) =>
    startPlayground({ dataDir, port, tickMs }, recordingLogger().logger, new SeededDice(1));
  let playground = await start(0);
  onTestFinished(() => playground.stop());
  const visited = await visit(playground.url, options);

  /** Stops the playground, and starts it again on its port once `meanwhile` is done. */
  async function restart(meanwhile) {
    await playground.stop();
    await meanwhile();
    playground = await start(Number(new URL(playground.url).port));
    await visited.visitor.messages.first().waitFor({ state: 'detached' });
    const unexpected = visited.faults.filter((fault) => !fault.includes('net::ERR_'));
    visited.faults.splice(0, Infinity, ...unexpected);
  }
  return { ...visited, dataDir, restart };
}
