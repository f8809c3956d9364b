import { describe, expect, test, vi } from 'vitest';
import { DAILY_BOARD } from '../../../src/games/f1/boards.ts';
import { skipMinutes } from '../../support/clock.ts';
import { pass } from '../../support/link.ts';
import { figure } from '../../support/player.ts';
import { actionsOf, circuit, detailOf, finishWith } from './circuit.ts';

const DAY = 24 * 60;
const results = ({ scores }, day = '2026-03-01') => scores.top(DAILY_BOARD, day, 'home');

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

  test('spends its try with its first tick, and later tries are practice on that road', async () => {
    const { enter, practise, storage } = circuit();
    const unstarted = await enter('daily');
    const { traffic } = unstarted.state;
    await unstarted.press('speed');
    await unstarted.press('stop');
    expect(unstarted.text).toContain('you keep your try');
    await enter('daily');
    const practice = await practise();
    expect(practice.state.traffic).not.toEqual(traffic);
    await finishWith(practice, 5000);
    await finishWith(await enter('daily'), 300);
    const second = await enter('daily', '1', 0, { guildId: 'away' });
    expect([second.state.traffic, second.text]).toEqual([traffic, expect.stringContaining('Not ranked')]);
    await finishWith(second, 900);
    expect(storage.scores.overall(DAILY_BOARD, '2026-03-01', '1')).toBe(300);
  });

  test('is shown again once it has taken a tick, whichever road is asked for, while a practice is replaced', async () => {
    const { enter, practise } = circuit();
    await (await practise()).press('go');
    const ranked = await enter('daily');
    expect(ranked.state.ticks).toBe(0);
    await ranked.press('go');
    expect((await enter('daily')).text).toMatch(/still open.*39 moves/s);
    expect((await practise()).text).toMatch(/\*\*Practice\*\* has to wait.*39 moves/s);
  });

  test('is in the way of no other race, and pauses none', async () => {
    const { enter } = circuit();
    const classic = await enter('classic');
    await (await enter('daily')).press('go');
    await pass(2000);
    expect(classic.state.ticks).toBe(2);
  });

  test('belongs to the day whose road it is on, and one that took no tick shows the new road first', async () => {
    const { enter, storage } = circuit({ now: '2026-03-01T23:58:00Z' });
    const [early, late] = [await enter('daily', 'early'), await enter('daily', 'late')];
    await early.press('go');
    skipMinutes(5);
    await late.press('go');
    expect([late.state, late.text]).toEqual([
      (await enter('daily', 'new')).state,
      expect.stringContaining('new day'),
    ]);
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
    expect([driver.state.ticks, driver.text.includes('**Ranked:**')]).toEqual([0, true]);
  });

  test('gives equal scores one place, someone above to chase, and no best of all time', async () => {
    const { enter } = circuit();
    await finishWith(await enter('daily', 'caio'), 100);
    skipMinutes(DAY);
    const finish = async (userId, score) => (await finishWith(await enter('daily', userId), score)).text;
    await finish('ana', 400);
    expect(await finish('bia', 400)).toContain('Place **1** of 2 · nobody is ahead');
    const third = await finish('caio', 300);
    expect(third).toContain('Place **3** of 3 · 100 points behind bia');
    expect(third).not.toMatch(/New best|Personal best/);
  });

  test("offers Share whenever it is asked for again, until that day's finish has been shared", async () => {
    const { enter } = circuit();
    await finishWith(await enter('daily'), 500);
    await (await enter('daily')).press('go');
    const again = await enter('daily');
    await again.press('share');
    expect(again.link.showing.embeds[0].description).toContain('500 points');
    expect(actionsOf((await enter('daily')).link.showing)).not.toContain('share');
  });

  test('brought up by an old button in another server does not claim to count there', async () => {
    const { enter, ask } = circuit();
    const press = {
      detail: detailOf((await enter('daily', '1', 0, { guildId: 'away' })).link.showing, 'go'),
    };
    await enter('daily');
    const { content } = ask('1', { action: 'go', press, guildId: 'away' }).message;
    expect(content).toContain('counts in the server where you opened it');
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
    const { enter, current } = circuit();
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
    const profile = (guildId) => current().profileLines({ userId: '1', guildId }, 'en').join();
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

  test('can be shared once, even after some practice, with nothing of the road', async () => {
    const { enter, ask } = circuit();
    const press = { detail: (await finishWith(await enter('daily', 'ana'), 400)).session().id };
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

  test('recaps a shared win by three names and a count', async () => {
    const { enter } = circuit();
    for (const userId of ['ana', 'bia', 'caio', 'dora', 'edu'])
      await finishWith(await enter('daily', userId), 400);
    skipMinutes(DAY);
    const [{ title, description }] = (await enter('daily')).reply.followUp.message.embeds;
    expect(title).toBe('🏆 5 winners yesterday!');
    expect(description.split('\n')).toEqual([
      ...['ana', 'bia', 'caio'].map((name) => `🥇 ${name} · 400 points`),
      '🥇 dora and edu too',
      '👑 ana, bia, caio, and 2 more lead the month with 25 points',
    ]);
  });

  test('recaps a shared third place with its medal, above those who have none', async () => {
    const { enter } = circuit();
    for (const [userId, score] of Object.entries({ ana: 900, bia: 800, caio: 400, dora: 400, edu: 200 }))
      await finishWith(await enter('daily', userId), score);
    skipMinutes(DAY);
    const [{ description }] = (await enter('daily')).reply.followUp.message.embeds;
    expect(description).toContain('🥉 caio · 400 points\n🥉 dora too\nAlso drove: edu\n');
  });

  test("recaps a month's last day with its winner", async () => {
    const { enter } = circuit({ now: '2026-02-28T12:00:00Z' });
    await finishWith(await enter('daily', 'ana'), 400);
    skipMinutes(DAY);
    const { message } = (await enter('daily', 'bia')).reply.followUp;
    expect(message.embeds[0].description).toContain('ana won the month with 25');
  });
});
