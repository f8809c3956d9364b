import { describe, expect, test, vi } from 'vitest';
import { DAILY_BOARD } from '../../../src/games/f1/boards.ts';
import { skipMinutes } from '../../support/clock.ts';
import { limited, pass } from '../../support/link.ts';
import { figure } from '../../support/player.ts';
import { CLEAR_ROAD, circuit, finishWith } from './circuit.ts';

const DAY = 24 * 60;
const hasTraffic = ({ text }) => text.includes('o[]o');
const actionsOf = ({ link }) => link.showing.rows.flat().map(({ id }) => id.action);
const results = ({ scores }, day = '2026-03-01') => scores.top(DAILY_BOARD, day, 'home');

describe('a sprint', () => {
  test('opens in private, paused and blind, and its first press only shows the road', async () => {
    const driver = await circuit().enter('daily');
    await pass(5000);
    expect([driver.reply.kind, hasTraffic(driver)]).toEqual(['private', false]);
    expect(driver.text).toMatch(/Ranked.*this server.*speed 2.*Go.*pause 3 times.*Ready/s);
    expect(driver.text).not.toContain('Paused');
    await driver.press('left');
    expect([hasTraffic(driver), driver.state.lane, driver.state.ticks]).toEqual([true, 3, 0]);
  });

  test('hides its traffic in every pause, also when it is shown again', async () => {
    const { enter } = circuit();
    const driver = await enter('daily');
    await driver.press('go');
    await driver.press('pause');
    expect(hasTraffic(driver)).toBe(false);
    const again = await enter('daily');
    expect(again.reply.kind).toBe('private');
    expect(again.text).toContain('still open');
    expect(again.text).not.toContain('o[]o');
  });

  test.each([
    ['Pause', ({ driver }) => driver.press('pause'), 20_000],
    ['driving another race', ({ enter }) => enter('step'), 20_000],
    ['a dropped gateway', ({ liveRaces }) => liveRaces.pause(({ shard }) => shard === 0), 0],
  ])('paused by %s for 20 s counts that only if the driver caused it', async (_, interrupt, counted) => {
    const track = circuit();
    const driver = await track.enter('daily');
    await driver.press('go');
    await pass(500);
    await interrupt({ ...track, driver });
    await pass(20_000);
    await finishWith(driver, 100);
    expect(results(track.storage)).toMatchObject([{ tiebreak: 500 + counted }]);
  });

  test.each([
    ['idling', {}, 70_000],
    ['a rate limit', { outcome: limited(60_000) }, 2000],
  ])('held up by %s for a minute counts only what the driver caused', async (_, fate, time) => {
    const { enter, storage } = circuit();
    const driver = await enter('daily');
    await driver.press('go');
    driver.rig({ ...CLEAR_ROAD, score: 100 });
    await driver.press('go');
    driver.link.fate = ({ timed, at }) => (timed && at < 2000 ? fate : {});
    await pass(70_000);
    await driver.press('stop');
    expect(results(storage)).toMatchObject([{ tiebreak: time }]);
  });

  test('with no crash earns a trophy, and shows its strip', async () => {
    const driver = await circuit().enter('daily');
    await driver.press('go');
    driver.rig(CLEAR_ROAD);
    for (const action of ['go', ...Array(50).fill('go'), 'speed', ...Array(50).fill('go')])
      await driver.press(action);
    expect(driver.text).toMatch(/reached the flag!\*\*\n🟩🟩🟩🟩🟩🟪🟪🟪🟪🟪 .*Trophy: \*\*Spotless/s);
    expect(driver.text).not.toContain('Game Over');
  });
});

describe('the daily race', () => {
  const roadOf = async ({ enter }, userId) => (await enter('daily', userId)).state.traffic;

  test('has one road for all until local midnight, which depends on a secret', async () => {
    const track = circuit({ now: '2026-03-01T23:30:00Z', zone: 'America/Sao_Paulo' });
    const evening = await roadOf(track, '1');
    skipMinutes(209);
    expect(await roadOf(track, '2')).toEqual(evening);
    skipMinutes(1);
    expect(await roadOf(track, '3')).not.toEqual(evening);
    expect(await roadOf(circuit({ now: '2026-03-01T12:00:00Z', secret: 'another' }), '1')).not.toEqual(
      evening,
    );
  });

  test('spends its try only by showing the road, and later tries are practice on that road', async () => {
    const { enter, drive, storage } = circuit();
    const unstarted = await enter('daily');
    const { traffic } = unstarted.state;
    await unstarted.press('stop');
    expect(unstarted.text).toContain('you keep your try');
    expect(unstarted.text).not.toContain('o[]o');
    await enter('daily');
    const practice = await drive('1', 'daily', { action: 'practice' });
    expect(practice.state.traffic).not.toEqual(traffic);
    await finishWith(practice, 5000);
    await finishWith(await enter('daily'), 300);
    const second = await enter('daily', '1', 0, { guildId: 'away' });
    expect(second.state.traffic).toEqual(traffic);
    await second.press('go');
    expect((await enter('daily')).text).toContain('Practice');
    await finishWith(second, 900);
    expect([storage.scores.overall(DAILY_BOARD, '2026-03-01', '1'), actionsOf(second)]).toEqual([
      300,
      ['start', 'practice'],
    ]);
  });

  test('brought up by an old button in another server does not claim to count there', async () => {
    const { enter, ask } = circuit();
    const press = { detail: (await enter('daily', '1', 0, { guildId: 'away' })).saved().id };
    await enter('daily');
    const { content } = ask('1', { action: 'go', press, guildId: 'away' }).message;
    expect(content).toContain('counts in the server where you opened it');
  });

  test('belongs to the day on which its road was first shown', async () => {
    const { enter, storage } = circuit({ now: '2026-03-01T23:58:00Z' });
    const [early, late] = [await enter('daily', 'early'), await enter('daily', 'late')];
    await early.press('go');
    skipMinutes(5);
    for (const driver of [early, late]) await finishWith(driver, 100);
    expect(
      ['2026-03-01', '2026-03-02'].map((day) => results(storage, day).map(({ userId }) => userId)),
    ).toEqual([['early'], ['late']]);
  });

  test("opened as practice before midnight does not spend the next day's try unannounced", async () => {
    const { enter } = circuit({ now: '2026-03-01T23:58:00Z' });
    await finishWith(await enter('daily'), 100);
    const driver = await enter('daily');
    skipMinutes(5);
    await driver.press('go');
    expect([hasTraffic(driver), driver.text.includes('**Ranked:**')]).toEqual([false, true]);
  });

  test('that is still open at 00:15 ends with the score that it has', async () => {
    const { enter, storage } = circuit({ now: '2026-03-01T23:58:00Z' });
    const driver = await enter('daily');
    await driver.press('go');
    driver.rig({ score: 700 });
    skipMinutes(16);
    await pass(1000);
    expect(results(storage)).toEqual([]);
    skipMinutes(1);
    await pass(1000);
    expect(results(storage)).toMatchObject([{ score: 700 }]);
  });

  test('ends a crowd of open races a few at a time, and its recap waits for the last', async () => {
    const { enter, storage } = circuit({ now: '2026-03-01T23:58:00Z' });
    for (let number = 10; number < 40; number++) {
      const driver = await enter('daily', `u${number}`);
      await driver.press('go');
      driver.rig({ score: number * 100 });
    }
    skipMinutes(17);
    await pass(500);
    expect(storage.scores.size(DAILY_BOARD, '2026-03-01', 'home')).toBe(25);
    expect((await enter('daily', 'early')).reply.followUp).toBeUndefined();
    await pass(500);
    expect((await enter('daily', 'late')).reply.followUp.message.embeds[0].description).toContain('🥇 u39');
  });

  test('keeps a streak in any server, which a day without a score breaks', async () => {
    const { enter, f1 } = circuit();
    const finishes = [];
    for (const [index, score] of [100, 0, 100, 100, 100, 100, 100, 100, 100].entries()) {
      finishes.push(
        (await finishWith(await enter('daily', '1', 0, { guildId: index < 7 ? 'away' : 'home' }), score))
          .text,
      );
      skipMinutes(DAY);
    }
    expect(finishes.map((text) => figure({ text }, 'Streak'))).toEqual([1, 0, 1, 2, 3, 4, 5, 6, 7]);
    expect(finishes.map((text) => text.includes('On fire')).indexOf(true)).toBe(8);
    const profile = (guildId) => f1.profileLines({ userId: '1', guildId }, 'en').join();
    for (const guildId of [null, 'home', 'away']) expect(profile(guildId)).toContain('Streak **7**');
    expect(profile('elsewhere')).toBe('');
    skipMinutes(DAY);
    expect(profile(null)).toBe('');
  });

  test('begins a streak afresh after a day that was skipped', async () => {
    const { enter } = circuit();
    const streaks = [];
    for (const days of [1, 2, 1, 30, 0]) {
      streaks.push(figure(await finishWith(await enter('daily'), 100), 'Streak'));
      skipMinutes(days * DAY);
    }
    expect(streaks).toEqual([1, 2, 1, 2, 1]);
  });

  test('keeps its streak and its tries through a day on which the clock was a month ahead', async () => {
    const { enter } = circuit();
    const streaks = [];
    for (const day of ['03-01', '03-02', '04-02', '03-03', '03-04']) {
      vi.setSystemTime(new Date(`2026-${day}T12:00:00Z`));
      streaks.push(figure(await finishWith(await enter('daily'), 100), 'Streak'));
    }
    expect(streaks).toEqual([1, 2, 1, 3, 4]);
  });

  test.each(['03-01', '03-02', '04-02'])(
    'gives no second try when the clock comes back to %s',
    async (day) => {
      const { enter } = circuit();
      for (const each of ['03-01', '04-02', '03-02']) {
        vi.setSystemTime(new Date(`2026-${each}T12:00:00Z`));
        await finishWith(await enter('daily'), 100);
      }
      vi.setSystemTime(new Date(`2026-${day}T13:00:00Z`));
      expect((await enter('daily')).text).toContain('Not ranked');
    },
  );

  test('parts equal scores by time, and says by how much', async () => {
    const { enter } = circuit();
    const [quick, slow] = [await enter('daily', 'quick'), await enter('daily', 'slow')];
    await slow.press('go');
    await slow.press('pause');
    await pass(700);
    for (const driver of [quick, slow]) await finishWith(driver, 400);
    expect(slow.text).toContain('Place **2** of 2 · 0.7 s behind quick');
  });

  test('can be shared once, even after some practice, with nothing of the road', async () => {
    const { enter, ask } = circuit();
    const press = { detail: (await finishWith(await enter('daily', 'ana'), 400)).saved().id };
    await finishWith(await enter('daily', 'ana'), 900);
    const share = (where) => ask('ana', { action: 'share', press, ...where });
    expect(() => share({ place: 'mutedServer' })).toThrow('cannot work here');
    const { kind, message } = share();
    expect([kind, message.content, message.rows[0][0].id.owner]).toEqual(['public', undefined, undefined]);
    expect(message.embeds).toMatchObject([
      { author: { name: 'ana' }, description: expect.stringContaining('400 points') },
    ]);
    expect(share).toThrow('already');
  });

  test("brings yesterday's recap once in each server, from 00:15", async () => {
    const { enter } = circuit();
    await finishWith(await enter('daily', 'ana'), 400);
    const recapFor = async (userId, where?) => (await enter('daily', userId, 0, where)).reply.followUp;
    vi.setSystemTime(new Date('2026-03-02T00:14:00Z'));
    expect(await recapFor('bia')).toBeUndefined();
    skipMinutes(1);
    expect([
      await recapFor('bia', { guildId: 'away' }),
      await recapFor('bia', { place: 'mutedServer' }),
    ]).toEqual([undefined, undefined]);
    const { kind, message } = await recapFor('bia');
    expect([kind, message.embeds[0].description]).toEqual([
      'public',
      expect.stringMatching(/🥇 ana · 400.*ana leads the month with 25/s),
    ]);
    expect(await recapFor('caio')).toBeUndefined();
  });

  test("recaps a month's last day with its winner", async () => {
    const { enter } = circuit({ now: '2026-02-28T12:00:00Z' });
    await finishWith(await enter('daily', 'ana'), 400);
    skipMinutes(DAY);
    const { message } = (await enter('daily', 'bia')).reply.followUp;
    expect(message.embeds[0].description).toContain('ana won the month with 25');
  });
});
