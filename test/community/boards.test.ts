import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { shiftDay } from '../../src/calendar.ts';
import { ALL_TIME, spanOf } from '../../src/community/boards/board.ts';
import { prune } from '../../src/community/boards/pruning.ts';
import { leadersOf, rankingOf } from '../../src/community/boards/ranking.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { ANA, AWAY, BIA, HOME, openStore } from '../support/store.ts';

const BEST = { id: 'best', ranking: 'best' };
const SUM = { id: 'sum', ranking: 'sum', countedEachDay: 2 };
const RATING = { id: 'rating', ranking: 'rating' };
const CUP = { id: 'cup', ranking: 'championship' };

function boards(now = '2027-03-10T12:00:00Z', zone?) {
  setClock(now, zone);
  const { storage } = openStore();
  return {
    ...storage,
    record: (player, board, score, { day } = {}) =>
      storage.results.record(player, { ranked: { board, score }, day }),
    /** As `user score` for each place. */
    show: (board, period = 'all') =>
      rankingOf(storage.scores, board, spanOf(period), HOME).top.map(
        ({ userId, score }) => `${userId[0]} ${score}`,
      ),
    prune: (board) =>
      storage.database.transaction(() => Array.from(prune(storage.database, storage.scores, board))),
  };
}

describe('a board', () => {
  test("gives equal scores one place, lists them earliest first, leaves out the banned, and everyone's place, rival and count agree", () => {
    const { scores, database } = boards();
    const result = fc.record({
      score: fc.constantFrom(-2, -1, 0, 1, 2, 3, 4),
      reachedAt: fc.nat(2),
      banned: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(result, { maxLength: 30, size: 'max' }), (results) => {
        const entries = results.map((each, index) => ({ ...each, userId: `${100 + index}` }));
        database.transaction(() => {
          database.exec('DELETE FROM scores; DELETE FROM bans');
          for (const { userId, score, banned, reachedAt } of entries) {
            for (const each of [score - 3, score])
              scores.write(BEST, ALL_TIME, { userId, guildId: HOME }, { score: each, reachedAt }, 'best');
            database.run('INSERT INTO bans VALUES (?, ?)', banned ? HOME : AWAY, userId);
          }
        });
        const ranked = entries
          .filter(({ banned }) => !banned)
          .sort((a, b) => b.score - a.score || a.reachedAt - b.reachedAt)
          .map((entry, _, all) => ({
            userId: entry.userId,
            score: entry.score,
            place: all.findIndex(({ score }) => score === entry.score) + 1,
          }));
        expect(scores.top(BEST, ALL_TIME, HOME)).toEqual(ranked.slice(0, 10));
        expect(ranked.map(({ userId }) => scores.standing(BEST, ALL_TIME, HOME, userId))).toEqual(ranked);
        expect(ranked.map((own) => scores.above(BEST, ALL_TIME, HOME, own.score)?.userId)).toEqual(
          ranked.map(({ place }) => ranked[place - 2]?.userId),
        );
        expect(leadersOf(scores, BEST, ALL_TIME, HOME).count).toBe(
          ranked.filter(({ place }) => place === 1).length,
        );
        expect(scores.size(BEST, ALL_TIME, HOME)).toBe(ranked.length);
      }),
      { numRuns: 30 },
    );
  });

  test.each([
    [
      'best',
      BEST,
      [
        [BIA, 5],
        [ANA, 5],
        [BIA, 5],
      ],
      ['2 5', '1 5'],
    ],
    [
      'sum',
      SUM,
      [
        [BIA, 1],
        [ANA, 1],
        [ANA, 1],
        [BIA, 1],
        [ANA, 0],
      ],
      ['1 2', '2 2'],
    ],
  ])('of each %s puts first whoever got there first', (_, board, results, expected) => {
    const { record, show } = boards();
    for (const [player, score] of results) {
      skipMinutes(1);
      record(player, board, score);
    }
    expect(show(board)).toEqual(expected);
  });

  test('holds only its own game and server', () => {
    const { record, show } = boards();
    record(ANA, BEST, 100);
    record(BIA, SUM, 900);
    for (const guildId of [AWAY, null]) record({ ...BIA, guildId }, BEST, 900);
    expect(show(BEST)).toEqual(['1 100']);
  });

  test('of ratings keeps the latest', () => {
    const { record, show } = boards();
    for (const rating of [1016, 998]) record(ANA, RATING, rating);
    expect(show(RATING)).toEqual(['1 998']);
  });

  test('is read along an index, with no sort', () => {
    const { scores, database, record } = boards();
    record(ANA, BEST, 1);
    const spy = vi.spyOn(database, 'all');
    scores.top(BEST, ALL_TIME, HOME);
    scores.placedInEach(CUP, ['2027-03-01'], HOME);
    scores.above(BEST, ALL_TIME, HOME, scores.standing(BEST, ALL_TIME, HOME, ANA.userId).score);
    scores.overall(BEST, ALL_TIME, ANA.userId);
    scores.spans(BEST);
    const steps = [...spy.mock.calls].flatMap(([sql, ...values]) =>
      database.all(`EXPLAIN QUERY PLAN ${sql}`, ...values),
    );
    expect(
      steps.map(({ detail }) => detail).filter((step) => /SCAN (scores|bans)|TEMP B-TREE/.test(step)),
    ).toEqual([]);
  });
});

describe('a period', () => {
  test("begins at midnight in the host's time zone", () => {
    const { record, show } = boards('2027-04-01T02:59:00Z', 'America/Sao_Paulo');
    record(ANA, BEST, 700);
    skipMinutes(1);
    record(BIA, BEST, 100);
    expect(
      ['today', 'yesterday', 'month', 'last-month', 'all'].map((period) => show(BEST, period).join()),
    ).toEqual(['2 100', '1 700', '2 100', '1 700', '1 700,2 100']);
  });

  test("counts a day's first games in each server, won or lost, and all time counts every one", () => {
    const { record, show } = boards();
    record({ ...ANA, guildId: AWAY }, SUM, 1);
    expect([0, 1, 1].map((score) => record(ANA, SUM, score).uncounted)).toEqual([undefined, undefined, true]);
    record(BIA, SUM, 0);
    skipMinutes(24 * 60);
    record(ANA, SUM, 1);
    expect(['yesterday', 'month', 'all'].map((period) => show(SUM, period))).toEqual([
      ['1 1'],
      ['1 2'],
      ['1 3'],
    ]);
  });
});

test('a personal best is told only when it is beaten, wherever it was set', () => {
  const { record, show } = boards();
  expect([-50, 300, 300, 200].map((score) => record(ANA, BEST, score).beaten)).toEqual([
    undefined,
    -50,
    undefined,
    undefined,
  ]);
  expect([record({ ...ANA, guildId: null }, BEST, 400).beaten, show(BEST)]).toEqual([300, ['1 300']]);
});

test('a trophy is new once in each server', () => {
  const { results } = boards();
  const earn = (guildId) => results.record({ ...ANA, guildId }, { feats: ['cup'] }).trophies;
  expect([HOME, HOME, AWAY].map(earn)).toEqual([['cup'], undefined, ['cup']]);
  expect([HOME, '3', null].map((guildId) => results.trophiesOf({ ...ANA, guildId }))).toEqual([
    ['cup'],
    [],
    ['cup'],
  ]);
});

describe('a championship', () => {
  const racer = (letter) => ({ userId: letter, guildId: HOME });
  const LETTERS = Array.from('abcdefghijk');

  test('gives its points at 00:15, by score, and none for a score of 0', () => {
    const { record, show } = boards('2027-03-10T23:59:00Z');
    LETTERS.forEach((letter, index) => record(racer(letter), CUP, 500 - index));
    record(racer('z'), CUP, 0, { day: '2027-03-09' });
    skipMinutes(15);
    expect(show(CUP, 'month')).toEqual([]);
    skipMinutes(1);
    expect(show(CUP, 'month').join()).toBe('a 25,b 18,c 15,d 12,e 10,f 8,g 6,h 4,i 2,j 1');
  });

  test.each(['2027-03-09', '2027-02-03', '2025-01-01'])(
    'gives all who share a place on %s its points, however many, after pruning too',
    (day) => {
      const { record, scores, prune: tidy } = boards();
      for (let crowd = 0; crowd < 60; crowd++) record(racer(`x${crowd}`), CUP, 500, { day });
      record(racer('z'), CUP, 400, { day });
      tidy(CUP);
      const { standingOf } = rankingOf(scores, CUP, ALL_TIME, HOME);
      for (let crowd = 0; crowd < 60; crowd++)
        expect(standingOf(`x${crowd}`)).toMatchObject({ place: 1, score: 25 });
      expect(standingOf('z')).toBeUndefined();
    },
  );

  test('closes up after a ban, even on a day that has been pruned, and opens again', () => {
    const { record, show, members, prune: tidy } = boards();
    LETTERS.forEach((letter, index) => record(racer(letter), CUP, 500 - index, { day: '2027-02-03' }));
    tidy(CUP);
    const before = show(CUP, 'last-month');
    members.ban(racer('a'));
    expect(show(CUP, 'last-month').join()).toMatch(/^b 25,.*,k 1$/);
    members.unban(racer('a'));
    expect(show(CUP, 'last-month')).toEqual(before);
  });

  test('shows the same after pruning, which leaves a bounded number of rows', () => {
    const { record, show, database, prune: tidy } = boards();
    database.transaction(() => {
      for (let daysAgo = 0; daysAgo < 500; daysAgo++) {
        const day = shiftDay('2027-03-10', -daysAgo);
        for (const board of [BEST, CUP])
          for (const player of [ANA, BIA]) record(player, board, player === ANA ? 2 : 1, { day });
      }
      for (let crowd = 0; crowd < 400; crowd++)
        record(racer(`x${crowd}`), CUP, crowd + 3, { day: '2027-03-01' });
    });
    const everything = () =>
      [BEST, CUP].flatMap((board) =>
        ['today', 'yesterday', 'month', 'last-month', 'all'].map((period) => show(board, period)),
      );
    const before = everything();
    for (const board of [BEST, CUP]) tidy(board);
    expect(everything()).toEqual(before);
    expect(database.value('SELECT total(players) FROM score_counts')).toBe(database.count('scores'));
    expect(database.count('score_counts WHERE players < 1')).toBe(0);
    expect(show(CUP)[0]).toBe(`1 ${498 * 25}`);
    expect(
      ["GLOB 'best*'", "= 'cup:2027-03-01'", "GLOB 'cup:????-??-??'"].map((keys) =>
        database.count(`scores WHERE board ${keys}`),
      ),
    ).toEqual([10, 50, 400 * 2 + 50]);
  });
});
