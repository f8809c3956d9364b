import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { LiveMessage } from '../../src/discord/live-message.ts';
import { DELIVERED, FAILED, fakeLink, limited, pass, REFUSED } from '../support/link.ts';

beforeEach(() => void vi.useFakeTimers());

/** A clock face that counts seconds and presses. */
async function ticker() {
  const link = fakeLink();
  const scene = {
    ticks: 0,
    presses: 0,
    nextAt: 1000,
    losses: 0,
    render: () => ({ content: `${scene.ticks}/${scene.presses}` }),
    dueAt: () => scene.nextAt,
    advance() {
      scene.ticks++;
      scene.nextAt = performance.now() + 1000;
      live.changed(true);
    },
    lost() {
      scene.losses++;
    },
  };
  const live = new LiveMessage(scene);
  scene.nextAt += performance.now();
  link.send(live.answer('public'));
  await pass(0);
  const press = () => {
    scene.presses++;
    live.changed();
    return link.send(live.answer('update'));
  };
  const edits = (fate) => {
    link.fate = (write) => (write.timed ? fate : {});
  };
  return { link, scene, live, press, edits };
}

describe('on a good link', () => {
  test('each tick is one edit, and a press is one answer and no edit', async () => {
    const { link, press } = await ticker();
    await pass(2500);
    press();
    await pass(400);
    expect(link.writes.map(({ message, timed }) => [message.content, timed])).toEqual([
      ['0/0', false],
      ['1/0', true],
      ['2/0', true],
      ['2/1', false],
    ]);
  });

  test('edits use the token of the newest press that was acknowledged', async () => {
    const { link, press } = await ticker();
    link.fate = () => ({ landMs: 400 });
    press();
    link.fate = () => ({});
    const newest = press();
    link.fate = () => ({ outcome: FAILED });
    press();
    link.fate = () => ({});
    await pass(3100);
    expect(new Set(link.edits.map(({ token }) => token))).toEqual(new Set([newest]));
  });

  test('a scene at rest sends nothing and leaves no timer', async () => {
    const { link, scene, live } = await ticker();
    scene.nextAt = Infinity;
    live.flush();
    await pass(60_000);
    expect(link.edits).toEqual([]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a new message takes over, and the old one is never edited again', async () => {
    const { link, live } = await ticker();
    const token = link.send(live.answer('public'));
    await pass(2100);
    expect(link.edits.map((edit) => edit.token)).toEqual([token, token]);
  });
});

describe('on a slow link', () => {
  test('the scene waits for each frame, and skips none', async () => {
    const { link, edits } = await ticker();
    edits({ landMs: 3000 });
    await pass(10_500);
    expect(link.edits.map(({ message }) => message.content)).toEqual(['1/0', '2/0', '3/0', '4/0']);
  });

  test('an edit that lands on top of a press is mended', async () => {
    const { link, scene, press, edits } = await ticker();
    edits({ landMs: 600 });
    await pass(1100);
    scene.nextAt = Infinity;
    press();
    edits({});
    await pass(500);
    expect(link.showing.content).toBe('1/0');
    await pass(1000);
    expect(link.showing.content).toBe('1/1');
  });

  test('an edit that lands last but is answered first is mended too', async () => {
    const { link, scene, press, edits } = await ticker();
    edits({ landMs: 300 });
    await pass(1100);
    scene.nextAt = Infinity;
    link.fate = ({ timed }) => (timed ? {} : { landMs: 50, answerMs: 400 });
    press();
    await pass(2000);
    expect(link.showing.content).toBe('1/1');
  });
});

describe('under a rate limit', () => {
  test('no edit is sent until the wait is over, even with a newer token', async () => {
    const { link, live, press, edits } = await ticker();
    edits({ outcome: limited(40_000) });
    await pass(1010);
    edits({});
    press();
    await pass(39_900);
    expect([link.edits.length, live.rateLimited, link.showing.content]).toEqual([1, true, '1/1']);
    await pass(200);
    expect([link.edits.length, live.rateLimited]).toEqual([2, false]);
  });

  test('the last edit that a limit allows is followed by its wait, and by no 429', async () => {
    const { link, edits } = await ticker();
    edits({ outcome: { status: 'delivered', waitMs: 2500 }, lands: true });
    await pass(4000);
    expect(link.edits[1].at - link.edits[0].at).toBeGreaterThanOrEqual(2500);
  });

  test('being limited is no failure, however often', async () => {
    const { scene, edits } = await ticker();
    edits({ outcome: limited(1000) });
    await pass(20_000);
    expect([scene.losses, scene.ticks]).toEqual([0, 1]);
  });
});

describe('when edits fail', () => {
  test('the same frame is tried five more times, a second apart, and then the scene is told', async () => {
    const { link, scene, edits } = await ticker();
    edits({ outcome: FAILED });
    await pass(60_000);
    expect(link.edits.map(({ message }) => message.content)).toEqual(Array(6).fill('1/0'));
    expect(link.edits[5].at - link.edits[0].at).toBeLessThan(5100);
    expect(scene.losses).toBe(1);
  });

  test('one success starts the count again', async () => {
    const { link, scene } = await ticker();
    link.fate = () => ({ outcome: link.edits.length % 6 === 5 ? DELIVERED : FAILED });
    await pass(30_000);
    expect(scene.losses).toBe(0);
    expect(scene.ticks).toBeGreaterThan(3);
  });

  test('an edit unanswered for 5 s has failed', async () => {
    const { link, edits } = await ticker();
    edits({ lands: false, answerMs: Infinity });
    await pass(5999);
    edits({});
    expect(link.edits).toHaveLength(1);
    await pass(1100);
    expect(link.edits[1]).toMatchObject({ message: { content: '1/0' }, outcome: DELIVERED });
  });

  test('an edit that lands long after it was given up is mended', async () => {
    const { link, scene, press, edits } = await ticker();
    edits({ landMs: 12_000, answerMs: Infinity });
    await pass(1100);
    edits({});
    scene.nextAt = Infinity;
    press();
    await pass(20_000);
    expect(link.showing.content).toBe('1/1');
  });

  test('a token that was refused is never used again, and a press brings a new one', async () => {
    const { link, scene, press, edits } = await ticker();
    edits({ outcome: REFUSED });
    await pass(30_000);
    expect([link.edits.length, scene.losses]).toEqual([1, 1]);
    edits({});
    const token = press();
    await pass(100);
    expect(link.edits.at(-1).token).toBe(token);
  });

  test('an old token that is refused does not cost the newer one', async () => {
    const { scene, press, edits } = await ticker();
    edits({ outcome: REFUSED, answerMs: 500 });
    await pass(1100);
    edits({});
    press();
    await pass(5000);
    expect(scene.losses).toBe(0);
    expect(scene.ticks).toBeGreaterThan(3);
  });
});

test('in any interleaving, frames never queue, none is skipped, and the newest shows in the end', async () => {
  const fate = fc.record({
    outcome: fc.constantFrom(DELIVERED, DELIVERED, DELIVERED, DELIVERED, FAILED, limited(2500)),
    landMs: fc.oneof({ arbitrary: fc.nat(600), weight: 8 }, { arbitrary: fc.nat(9000), weight: 1 }),
    backMs: fc.nat(600),
    landsAnyway: fc.boolean(),
  });
  const gaps = fc.array(fc.nat(1800), { minLength: 5, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(gaps, fc.infiniteStream(fate), async (waits, fates) => {
      vi.clearAllTimers();
      const { link, scene, press } = await ticker();
      const broken = [];
      const ticksOf = ({ message }) => Number.parseInt(message.content, 10);
      link.fate = (write) => {
        const waiting = link.writes.filter(({ answered, at }) => !answered && write.at - at < 5000);
        const seen = link.writes.filter(({ outcome }) => outcome === DELIVERED).map(ticksOf);
        if (write.timed && waiting.length > 0) broken.push('queued');
        if (ticksOf(write) > Math.max(...seen) + 1) broken.push('skipped');
        const { outcome, landMs, backMs, landsAnyway } = fates.next().value;
        const lands = outcome === DELIVERED || (outcome === FAILED && landsAnyway);
        return { outcome, landMs, answerMs: landMs + backMs, lands };
      };
      for (const wait of waits) {
        await pass(wait);
        press();
      }
      link.fate = () => ({});
      scene.nextAt = Infinity;
      press();
      await pass(60_000);
      expect(broken).toEqual([]);
      expect(link.showing).toEqual(scene.render());
      expect(vi.getTimerCount()).toBe(0);
    }),
    { numRuns: 200 },
  );
});
