import { describe, expect, test, vi } from 'vitest';
import { FAILED, limited, pass, REFUSED } from '../../support/link.ts';
import { figure } from '../../support/player.ts';
import { circuit } from './circuit.ts';

const EMPTY_WAVES = [8, 0].map((top) => ({ top, lanes: [] }));
const race = (mode?) => circuit().enter(mode);

describe('the clock', () => {
  test('a tick falls due a second after the last one', async () => {
    const driver = await race();
    await pass(999);
    expect(driver.state.ticks).toBe(0);
    await pass(1);
    expect(driver.state.ticks).toBe(1);
  });

  test('steering moves at once, and neither takes a tick nor delays the next', async () => {
    const driver = await race();
    await pass(900);
    await driver.press('left');
    expect(driver.state).toMatchObject({ lane: 2, ticks: 0 });
    await pass(100);
    expect(driver.state.ticks).toBe(1);
  });

  test('go takes a tick now, and the next is a second after it', async () => {
    const driver = await race();
    await pass(600);
    await driver.press('go');
    await pass(999);
    expect(driver.state.ticks).toBe(1);
    await pass(1);
    expect(driver.state.ticks).toBe(2);
  });

  test('go takes no tick while the last frame is on its way', async () => {
    const driver = await race();
    driver.link.fate = () => ({ landMs: 300 });
    for (let presses = 0; presses < 3; presses++) await driver.press('go');
    expect(driver.state.ticks).toBe(1);
  });

  test('under a rate limit, presses carry the ticks that are due, and say so', async () => {
    const driver = await race();
    driver.edits({ outcome: limited(20_000) });
    await pass(5000);
    await driver.press('left');
    expect(driver.state.ticks).toBe(1);
    await driver.press('right');
    await driver.press('left');
    expect(driver.state.ticks).toBe(2);
    expect(driver.text).toContain('Slow link');
  });

  test('step has no clock: steering and go tick, and speed does not', async () => {
    const driver = await race('step');
    await pass(60_000);
    for (const control of ['left', 'go', 'speed']) await driver.press(control);
    expect(driver.state).toMatchObject({ lane: 2, ticks: 2, speed: 2 });
    expect(driver.link.edits).toEqual([]);
  });
});

describe('pausing', () => {
  test('the clock keeps its remaining time, and any press resumes and also acts', async () => {
    const driver = await race();
    await pass(700);
    await driver.press('pause');
    await pass(20_000);
    expect(driver.text).toContain('Paused');
    await driver.press('right');
    await pass(299);
    expect(driver.text).not.toContain('Paused');
    expect(driver.state).toMatchObject({ lane: 4, ticks: 0 });
    await pass(1);
    expect(driver.state.ticks).toBe(1);
  });

  test('a race pauses after 30 s with no press, and then sends nothing', async () => {
    const driver = await race();
    driver.rig({ waves: [{ top: -100, lanes: [] }] });
    await driver.press('left');
    await pass(29_900);
    expect(driver.text).not.toContain('Paused');
    await pass(200);
    expect(driver.text).toContain('Paused');
    const { length } = driver.link.writes;
    await pass(120_000);
    expect(driver.link.writes).toHaveLength(length);
  });

  test.each([
    [9, false],
    [10, true],
  ])('a crash %d s after the last press pauses: %s', async (seconds, paused) => {
    const driver = await race();
    driver.rig({ waves: [{ top: 20 - seconds * 2, lanes: [2] }] });
    await driver.press('left');
    await pass(seconds * 1000 + 10);
    expect(driver.text).toContain('CRASH');
    expect(driver.text.includes('Paused')).toBe(paused);
  });

  test.each([
    ['keep failing', FAILED],
    ['are refused', REFUSED],
  ])('a race whose edits %s waits for a press, and no other race notices', async (_, outcome) => {
    const { enter } = circuit();
    const [unlucky, other] = [await enter('classic', '1'), await enter('classic', '2')];
    unlucky.edits({ outcome });
    await pass(8000);
    expect([unlucky.state.ticks, other.state.ticks]).toEqual([1, 8]);
    unlucky.edits({});
    await unlucky.press('left');
    await pass(1000);
    expect(unlucky.state.ticks).toBeGreaterThan(1);
  });

  test('a dropped shard pauses its own races only', async () => {
    const { enter, current } = circuit();
    const drivers = [await enter('classic', '1', 0), await enter('classic', '2', 1)];
    current().gatewayDropped(1);
    await pass(10);
    expect(drivers.map(({ text }) => text.includes('Paused'))).toEqual([false, true]);
  });
});

describe('saving', () => {
  test('the database is never more than 5 s behind a running race', async () => {
    const driver = await race();
    for (let ticks = 1; ticks < 10; ticks++) {
      await pass(1000);
      expect(ticks - driver.saved().race.ticks).toBeLessThan(5);
    }
  });

  test('a result that cannot be saved says so, and is saved once when it can be', async () => {
    const { enter, storage, logs } = circuit();
    const driver = await enter();
    driver.rig({ score: 700 });
    storage.database.exec('PRAGMA query_only = ON');
    await driver.press('stop');
    expect(driver.text).toContain('Not saved yet');
    expect(logs.join()).toContain('could not be saved');
    storage.database.exec('PRAGMA query_only = OFF');
    await pass(4100);
    expect(driver.text).not.toContain('Not saved yet');
    expect(storage.scores.top({ id: 'f1' }, '', 'home')).toMatchObject([{ userId: '1', score: 700 }]);
  });

  test('a last frame that is still owed is not sent after an erasure', async () => {
    const { enter, current } = circuit();
    const driver = await enter('step');
    driver.link.fate = () => ({ outcome: limited(10_000) });
    await driver.press('stop');
    await pass(2000);
    current().personalData.erase('1');
    await pass(20_000);
    expect(driver.link.edits).toEqual([]);
  });

  test('finished and idle races leave memory, and an idle one goes on from its buttons', async () => {
    const { enter, storage } = circuit();
    const [finished, idle] = [await enter('classic', '1'), await enter('step', '2')];
    await finished.press('stop');
    await idle.press('left');
    const reads = vi.spyOn(storage.database, 'all');
    const inMemory = () =>
      [finished, idle].map(({ session }) => {
        reads.mockClear();
        session();
        return reads.mock.calls.length === 0;
      });
    await pass(5000);
    expect(inMemory()).toEqual([false, true]);
    await pass(11 * 60_000);
    expect([inMemory(), vi.getTimerCount()]).toEqual([[false, false], 1]);
    await idle.press('left');
    expect(idle.state).toMatchObject({ lane: 1, ticks: 2 });
  });
});

describe('news', () => {
  test('a new credit is announced for three ticks', async () => {
    const driver = await race('step');
    driver.rig({ score: 4900, waves: [{ top: 22, lanes: [0] }, ...EMPTY_WAVES] });
    const announced = [];
    for (let ticks = 0; ticks < 4; ticks++) {
      await driver.press('go');
      announced.push(driver.text.includes('NEW CREDIT'));
    }
    expect(announced).toEqual([true, true, true, false]);
    expect(figure(driver, 'Credits')).toBe(1);
  });

  test('a beaten best is announced, and a first score or an equal one is not', async () => {
    const { enter } = circuit();
    const announced = [];
    for (const score of [300, 300, 400]) {
      const driver = await enter();
      driver.rig({ score });
      await driver.press('stop');
      announced.push(driver.text.includes('New best'));
    }
    expect(announced).toEqual([false, false, true]);
  });
});

test('step is not ranked', async () => {
  const { enter, storage } = circuit();
  await (await enter('step')).press('stop');
  expect(storage.database.count('scores')).toBe(0);
});

test('a race whose message is too old to edit goes on in a new one', async () => {
  const driver = await race();
  driver.edits({ outcome: { status: 'refused', code: 30_046 } });
  await pass(1500);
  expect(await driver.press('left')).toBe('public');
  expect([driver.state.ticks, driver.text.includes('Paused')]).toEqual([1, true]);
});

test("a classic finish gives someone to chase, in that server's names", async () => {
  const { enter } = circuit();
  const finish = async (userId, score) => {
    const driver = await enter('classic', userId);
    driver.rig({ score });
    await driver.press('stop');
    return driver.text;
  };
  expect(await finish('ana', 30_000)).toMatch(
    /Place \*\*1\*\* of 1 · nobody is ahead.*Trophy: \*\*Endurance/s,
  );
  await finish('bia', 900);
  expect(await finish('bia', 200)).toMatch(
    /Place \*\*2\*\* of 2 · 29,100 points behind ana\nPersonal best 900$/,
  );
});

test('a classic race that scored nothing takes no place', async () => {
  const driver = await race();
  await driver.press('stop');
  expect(driver.text).toMatch(/you stopped\nPersonal best 0$/);
});
