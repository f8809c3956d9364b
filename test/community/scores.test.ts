import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyOf } from '../../src/community/boards/board.ts';
import { BATTLE_BOARD } from '../../src/games/battle/store.ts';
import { DAILY_BOARD } from '../../src/games/f1/boards.ts';
import { PET_BOARD } from '../../src/games/pet/store.ts';
import { ANA, AWAY, BIA, HOME, openStore } from '../support/store.ts';

const order = (standings) => standings.map(({ userId }) => userId);

function clockAt(time) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}

describe('a board', () => {
  test("ranks by score, then tiebreak, then user, and everyone's own place agrees", () => {
    const { scores, database } = openStore().storage;
    const result = fc.record({ score: fc.integer({ min: -2, max: 2 }), tiebreak: fc.nat(2) });
    fc.assert(
      fc.property(fc.array(result, { maxLength: 25, size: 'max' }), (results) => {
        const entries = results.map((each, index) => ({ ...each, userId: `${100 + index}` }));
        database.transaction(() => {
          database.run('DELETE FROM scores');
          for (const { userId, score, tiebreak } of entries)
            scores.keepBest('pet', { userId, guildId: HOME }, score, tiebreak);
        });
        const ranked = entries
          .toSorted((a, b) => b.score - a.score || a.tiebreak - b.tiebreak)
          .map((entry, index) => ({ ...entry, place: index + 1 }));
        expect(scores.top('pet', HOME)).toEqual(ranked.slice(0, 10));
        expect(ranked.map(({ userId }) => scores.standing('pet', HOME, userId))).toEqual(ranked);
      }),
      { numRuns: 30 },
    );
  });

  test('puts first whoever reached a score first, even after they equal it', () => {
    const { scores } = openStore().storage;
    for (const [time, user] of [BIA, ANA, BIA].entries()) {
      clockAt(time);
      scores.keepBest('f1', user, 500, Date.now());
    }
    expect(order(scores.top('f1', HOME))).toEqual([BIA.userId, ANA.userId]);
  });

  test('holds only its own game and server', () => {
    const { scores } = openStore().storage;
    scores.keepBest('f1', ANA, 100, 0);
    scores.keepBest('pet', BIA, 900, 0);
    for (const guildId of [AWAY, null]) scores.keepBest('f1', { ...BIA, guildId }, 900, 0);
    expect(order(scores.top('f1', HOME))).toEqual([ANA.userId]);
    expect(scores.standing('f1', HOME, ANA.userId)?.place).toBe(1);
    expect(scores.standing('f1', HOME, BIA.userId)).toBeUndefined();
  });

  test('of the daily race changes at midnight UTC', () => {
    clockAt(new Date('2024-01-05T23:59:59Z'));
    expect(keyOf(DAILY_BOARD)).toBe('daily:2024-01-05');
    clockAt(new Date('2024-01-06T00:00:00Z'));
    expect(keyOf(DAILY_BOARD)).toBe('daily:2024-01-06');
  });

  test('is read from an index, with no scan and no sort', () => {
    const { scores, database } = openStore().storage;
    scores.keepBest('pet', ANA, 1, 0);
    const spy = vi.spyOn(database, 'all');
    scores.top('pet', HOME);
    scores.standing('pet', HOME, ANA.userId);
    scores.overall('pet', ANA.userId, 'max');
    const queries = [...spy.mock.calls];
    const steps = queries.flatMap(([sql, ...values]) => database.all(`EXPLAIN QUERY PLAN ${sql}`, ...values));
    expect(steps).toHaveLength(queries.length);
    for (const { detail } of steps) {
      expect(detail).toMatch(
        /^SEARCH scores USING (COVERING INDEX \w+ \(board=\? AND guild_id|PRIMARY KEY \(user_id)=/,
      );
    }
  });
});

describe('a personal best', () => {
  test('is told only when it is beaten, wherever it was set', () => {
    const { scores, results } = openStore().storage;
    const beaten = [-50, 300, 300, 200].map(
      (score) => results.record(ANA, { board: PET_BOARD, score }).beaten,
    );
    expect(beaten).toEqual([undefined, -50, undefined, undefined]);
    expect(results.record({ ...ANA, guildId: null }, { board: PET_BOARD, score: 400 }).beaten).toBe(300);
    expect([scores.overall('pet', ANA.userId, 'max'), scores.top('pet', HOME)[0].score]).toEqual([400, 300]);
  });

  test('in battles is the wins of all servers together', () => {
    const { scores, results } = openStore().storage;
    for (const guildId of [HOME, HOME, AWAY, null])
      results.record({ ...ANA, guildId }, { board: BATTLE_BOARD, score: 1 });
    expect([scores.overall('battle', ANA.userId, 'sum'), scores.top('battle', HOME)[0].score]).toEqual([
      4, 2,
    ]);
  });
});
