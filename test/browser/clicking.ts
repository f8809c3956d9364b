import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';

/**
 * Clicks on one spot again and again, after a rest. Each click carries its own time, as a real one does, so a
 * busy machine cannot stretch the gaps.
 */
export async function clickRepeatedly(target, gapMs, times = 2) {
  await sleep(550);
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const browser = await target.page().context().newCDPSession(target.page());
  const start = vi.getRealSystemTime();
  for (let click = 0; click < times; click++) {
    const timestamp = (start + click * gapMs) / 1000;
    const event = { x: x + width / 2 + click, y: y + height / 2, button: 'left', clickCount: 1, timestamp };
    for (const type of ['mousePressed', 'mouseReleased'])
      await browser.send('Input.dispatchMouseEvent', { type, ...event });
    await sleep(gapMs);
  }
}
