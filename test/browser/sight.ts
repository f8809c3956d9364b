import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';

/** Set SCREENSHOTS to a folder to get a picture of each screen that a test measures. */
export async function keepScreenshot(page, name) {
  const { SCREENSHOTS } = process.env;
  if (!SCREENSHOTS) return;
  const locale = await page.locator('html').getAttribute('lang');
  await page.screenshot({ path: join(SCREENSHOTS, `${name} ${locale}.png`) });
}

/** Fails the test unless each of these parts is wholly inside the chat, as it is scrolled now. */
export async function expectInSight(name: string, parts: Locator) {
  await keepScreenshot(parts.page(), name);
  const chat = await parts.page().locator('#scroller').boundingBox();
  const boxes = await parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  expect(boxes).not.toEqual([]);
  const hidden = boxes.flatMap(({ top, bottom }) => [chat.y - top, bottom - chat.y - chat.height]);
  expect
    .soft(Math.round(Math.max(...hidden)), `The pixels of "${name}" that are out of sight`)
    .toBeLessThanOrEqual(0);
}
