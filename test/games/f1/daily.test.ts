import { describe, expect, test, vi } from 'vitest';
import { DAILY_BOARD } from '../../../src/games/f1/boards.ts';
import { Documents } from '../../../src/storage/documents.ts';
import { skipMinutes } from '../../support/clock.ts';
import { pass } from '../../support/link.ts';
import { figure } from '../../support/player.ts';
import { circuit, detailOf, finishWith, setOff } from './circuit.ts';

const DAY = 24 * 60;
const results = ({ scores }, day = '2026-03-01') => scores.top(DAILY_BOARD, day, 'home');

const recapOf = ({ reply }) => (reply.kind === 'public' ? reply.message.embeds[0] : undefined);

describe('the daily race', () => {
  const roadOf = async ({ enter }, userId) => (await enter('daily', userId)).session().road;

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

  test('spends its try with its first press, and later tries are practice on that road', async () => {
    const { enter, practise, storage } = circuit();
    const { road } = (await enter('daily')).session();
    const practice = await practise();
    expect(practice.session().road).not.toEqual(road);
    await finishWith(practice, 5000);
    await finishWith(await enter('daily'), 3000);
    const second = await enter('daily', '1', 0, { guildId: 'away' });
    expect(second.session().road).toEqual(road);
    expect(second.text).toContain('Not ranked');
    await finishWith(second, 9000);
    expect(storage.scores.overall(DAILY_BOARD, '2026-03-01', '1')).toBe(3000);
  });

  test('is shown again once it has had a press, whichever road is asked for, while a practice is replaced', async () => {
    const { enter, practise } = circuit();
    await (await practise()).press('gap');
    const ranked = await enter('daily');
    expect(figure(ranked, 'Wave')).toBe(1);
    await ranked.press('gap');
    expect((await enter('daily')).text).toMatch(/still open.*Wave \*\*2/s);
    expect((await practise()).text).toMatch(/Finish this race before you practise.*Wave \*\*2/s);
  });

  test('is in the way of no other race, and pauses none', async () => {
    const { enter } = circuit();
    const classic = await enter('classic');
    await (await enter('daily')).press('gap');
    await pass(2000);
    expect(classic.state.ticks).toBe(2);
  });

  test('belongs to the day whose road it is on, and one that had no press shows the new road first', async () => {
    const { enter, storage } = circuit({ now: '2026-03-01T23:58:00Z' });
    const [early, late] = [await enter('daily', 'early'), await enter('daily', 'late')];
    await early.press('gap');
    skipMinutes(5);
    await late.press('gap');
    expect(late.session()).toMatchObject({ road: (await enter('daily', 'new')).session().road, line: [] });
    expect(late.text).toContain('new day');
    for (const driver of [early, late]) await finishWith(driver, 1500);
    expect(results(storage, '2026-03-01')).toMatchObject([{ userId: 'early' }]);
    expect(results(storage, '2026-03-02')).toMatchObject([{ userId: 'late' }]);
    expect(early.text).toContain('A new road is open');
  });

  test("opened as practice before midnight does not spend the next day's try unannounced", async () => {
    const { enter } = circuit({ now: '2026-03-01T23:58:00Z' });
    await finishWith(await enter('daily'), 1500);
    const driver = await enter('daily');
    skipMinutes(5);
    await driver.press('gap');
    expect(driver.session().line).toEqual([]);
    expect(driver.text).toContain('**Ranked:**');
  });

  test('gives equal scores one place, someone above to chase, and no best of all time', async () => {
    const { enter } = circuit();
    await finishWith(await enter('daily', 'caio'), 1500);
    skipMinutes(DAY);
    const finish = async (userId, score) => (await finishWith(await enter('daily', userId), score)).text;
    await finish('ana', 4000);
    expect(await finish('bia', 4000)).toContain('Place **1** of 2 · nobody is ahead');
    const third = await finish('caio', 3000);
    expect(third).toContain('Place **3** of 3 · 1,000 points behind bia');
    expect(third).not.toMatch(/New best|Personal best/);
  });

  test('brought up by an old button in another server does not claim to count there', async () => {
    const { enter, ask } = circuit();
    const press = {
      detail: detailOf((await enter('daily', '1', 0, { guildId: 'away' })).link.showing, 'gap'),
    };
    await enter('daily');
    const { embeds } = ask('1', { action: 'gap', press, guildId: 'away' }).message;
    expect(embeds[0].description).toContain('in the server where you opened it');
  });

  test('that is still open at 00:15 ends with the score that it has', async () => {
    const { enter, storage } = circuit({ now: '2026-03-01T23:58:00Z' });
    const driver = await setOff(await enter('daily'));
    skipMinutes(16);
    await pass(1000);
    expect(results(storage)).toEqual([]);
    skipMinutes(1);
    await pass(1000);
    expect(results(storage)).toMatchObject([{ score: 600 }]);
    await driver.press('gap');
    expect(driver.text).toMatch(/Time ran out.*Score \*\*600.*⬛{11}/su);
  });

  test('whose time ran out does not blame the press that finds it so', async () => {
    const driver = await setOff(await circuit({ now: '2026-03-01T23:58:00Z' }).enter('daily'));
    skipMinutes(17);
    await pass(1000);
    await driver.press('gap');
    expect(driver.text).not.toContain('earlier turn');
  });

  test('ends a crowd of open races a few at a time, and its recap waits for the last', async () => {
    const { enter, storage } = circuit({ now: '2026-03-01T23:58:00Z' });
    for (let number = 10; number < 40; number++) await setOff(await enter('daily', `u${number}`));
    skipMinutes(17);
    await pass(500);
    expect(storage.scores.size(DAILY_BOARD, '2026-03-01', 'home')).toBe(25);
    expect(recapOf(await enter('daily', 'early'))).toBeUndefined();
    await pass(500);
    expect(recapOf(await enter('daily', 'late')).title).toContain('30 winners');
  });

  test('keeps a streak in any server, and gives a trophy for seven days', async () => {
    const { enter, current } = circuit();
    const finishes = [];
    for (let day = 1; day <= 7; day++) {
      const driver = await enter('daily', '1', 0, { guildId: day < 6 ? 'away' : 'home' });
      finishes.push((await finishWith(driver, 1500)).text);
      skipMinutes(DAY);
    }
    expect(finishes.map((text) => figure({ text }, 'Streak'))).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(finishes.map((text) => text.includes('On fire')).indexOf(true)).toBe(6);
    const profile = (guildId) => current().profileLines({ userId: '1', guildId }, 'en').join();
    for (const guildId of [null, 'home', 'away']) expect(profile(guildId)).toContain('Streak **7**');
    expect(profile('elsewhere')).toBe('');
    skipMinutes(DAY);
    expect(profile(null)).toContain('Streak **0**');
  });

  test('keeps the longest streak on a profile, however many shorter ones follow it', async () => {
    const { enter, current } = circuit();
    for (const days of [1, 1, ...Array(25).fill(2), 0]) {
      await finishWith(await enter('daily'), 1500);
      skipMinutes(days * DAY);
    }
    expect(current().profileLines({ userId: '1', guildId: 'home' }, 'en')).toEqual([
      '🔥 Streak **1** · Longest **3**',
    ]);
  });

  test('finds the longest streak among the days that an earlier release stored', () => {
    const { storage, current } = circuit();
    const scored = [{ lastDay: '2026-02-10', length: 9 }];
    new Documents(storage.database, { name: 'f1-driver' }).save('1', { scored });
    expect(current().daily.records.longestStreakOf('1')).toBe(9);
  });

  test('begins a streak afresh after a day that was skipped', async () => {
    const { enter } = circuit();
    const streaks = [];
    for (const days of [1, 2, 1, 30, 0]) {
      streaks.push(figure(await finishWith(await enter('daily'), 1500), 'Streak'));
      skipMinutes(days * DAY);
    }
    expect(streaks).toEqual([1, 2, 1, 2, 1]);
  });

  test('keeps its streak and its tries through a day on which the clock was a month ahead', async () => {
    const { enter } = circuit();
    const streaks = [];
    for (const day of ['03-01', '03-02', '04-02', '03-03', '03-04']) {
      vi.setSystemTime(new Date(`2026-${day}T12:00:00Z`));
      streaks.push(figure(await finishWith(await enter('daily'), 1500), 'Streak'));
    }
    expect(streaks).toEqual([1, 2, 1, 3, 4]);
  });

  test.each(['03-01', '03-02', '04-02'])(
    'gives no second try when the clock comes back to %s',
    async (day) => {
      const { enter } = circuit();
      for (const each of ['03-01', '04-02', '03-02']) {
        vi.setSystemTime(new Date(`2026-${each}T12:00:00Z`));
        await finishWith(await enter('daily'), 1500);
      }
      vi.setSystemTime(new Date(`2026-${day}T13:00:00Z`));
      expect((await enter('daily')).text).toContain('Not ranked');
    },
  );

  test("brings yesterday's recap once in each server, from 00:15", async () => {
    const { enter } = circuit();
    await finishWith(await enter('daily', 'ana'), 4000);
    const recapFor = async (userId, where?) => recapOf(await enter('daily', userId, 0, where));
    vi.setSystemTime(new Date('2026-03-02T00:14:00Z'));
    expect(await recapFor('bia')).toBeUndefined();
    skipMinutes(1);
    expect(await recapFor('bia', { guildId: 'away' })).toBeUndefined();
    expect(await recapFor('bia', { place: 'mutedServer' })).toBeUndefined();
    expect((await recapFor('bia')).description).toMatch(/🥇 ana · 4,000.*ana leads the month with 25/s);
    expect(await recapFor('caio')).toBeUndefined();
  });

  test('comes after the recap, and asking again gives it if that was lost', async () => {
    const { enter } = circuit();
    await finishWith(await enter('daily', 'ana'), 4000);
    skipMinutes(DAY);
    expect((await enter('daily')).reply).toMatchObject({ kind: 'public', followUp: { kind: 'private' } });
    expect((await enter('daily')).reply.kind).toBe('private');
  });

  test("names last month's champion in the month's first recap, and in no later one", async () => {
    const { enter } = circuit({ now: '2026-02-20T12:00:00Z' });
    await finishWith(await enter('daily', 'ana'), 4000);
    vi.setSystemTime(new Date('2026-03-05T12:00:00Z'));
    const recaps = [];
    for (let day = 0; day < 3; day++) {
      const driver = await finishWith(await enter('daily', 'bia'), 4000);
      recaps.push(recapOf(driver)?.description);
      skipMinutes(DAY);
    }
    expect(recaps[1]).toContain('🏆 ana won February!');
    expect(recaps[2]).not.toContain('ana');
  });

  test('recaps a shared win by three names and a count', async () => {
    const { enter } = circuit();
    for (const userId of ['ana', 'bia', 'caio', 'dora', 'edu'])
      await finishWith(await enter('daily', userId), 4000);
    skipMinutes(DAY);
    const { title, description } = recapOf(await enter('daily'));
    expect(title).toBe('🏆 5 winners yesterday!');
    expect(description.split('\n')).toEqual([
      ...['ana', 'bia', 'caio'].map((name) => `🥇 ${name} · 4,000 points`),
      '🥇 dora and edu too',
      '👑 ana, bia, caio, and 2 more lead the month with 25 points',
    ]);
  });

  test('recaps a shared third place with its medal, above those who have none', async () => {
    const { enter } = circuit();
    for (const [userId, score] of Object.entries({ ana: 9000, bia: 8000, caio: 4000, dora: 4000, edu: 2000 }))
      await finishWith(await enter('daily', userId), score);
    skipMinutes(DAY);
    const { description } = recapOf(await enter('daily'));
    expect(description).toContain('🥉 caio · 4,000 points\n🥉 dora too\nAlso drove: edu\n');
  });

  test("recaps a month's last day with its winner", async () => {
    const { enter } = circuit({ now: '2026-02-28T12:00:00Z' });
    await finishWith(await enter('daily', 'ana'), 4000);
    skipMinutes(DAY);
    const bia = await finishWith(await enter('daily', 'bia'), 4000);
    expect(recapOf(bia).description).toMatch(/ana won the month with 25 points!$/);
    skipMinutes(DAY);
    expect(recapOf(await enter('daily', 'bia')).description).not.toContain('ana');
  });
});
