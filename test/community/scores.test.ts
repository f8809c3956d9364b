import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { boardOf } from '../../src/community/boards/scores.ts';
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
            scores.record('pet', { userId, guildId: HOME }, score, tiebreak);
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
      scores.record('f1', user, 500);
    }
    expect(order(scores.top('f1', HOME))).toEqual([BIA.userId, ANA.userId]);
  });

  test('holds only its own game and server', () => {
    const { scores } = openStore().storage;
    scores.record('f1', ANA, 100);
    scores.record('pet', BIA, 900);
    for (const guildId of [AWAY, null]) scores.record('f1', { ...BIA, guildId }, 900);
    expect(order(scores.top('f1', HOME))).toEqual([ANA.userId]);
    expect(scores.standing('f1', HOME, ANA.userId)?.place).toBe(1);
    expect(scores.standing('f1', HOME, BIA.userId)).toBeUndefined();
  });

  test('of the daily race changes at midnight UTC', () => {
    clockAt(new Date('2024-01-05T23:59:59Z'));
    expect(boardOf('daily')).toBe('daily:2024-01-05');
    clockAt(new Date('2024-01-06T00:00:00Z'));
    expect(boardOf('daily')).toBe('daily:2024-01-06');
  });

  test('is read from an index, with no scan and no sort', () => {
    const { scores, database } = openStore().storage;
    scores.record('pet', ANA, 1);
    const spy = vi.spyOn(database, 'all');
    scores.top('pet', HOME);
    scores.standing('pet', HOME, ANA.userId);
    scores.best('pet', ANA.userId);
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
    const { scores } = openStore().storage;
    const beaten = [-50, 300, 300, 200].map((score) => scores.record('pet', ANA, score));
    expect(beaten).toEqual([undefined, -50, undefined, undefined]);
    expect(scores.record('pet', { ...ANA, guildId: null }, 400)).toBe(300);
    expect([scores.best('pet', ANA.userId), scores.top('pet', HOME)[0].score]).toEqual([400, 300]);
  });

  test('in battles is the wins of all servers together', () => {
    const { scores } = openStore().storage;
    for (const guildId of [HOME, HOME, AWAY, null]) scores.addWin({ ...ANA, guildId });
    expect([scores.best('battle', ANA.userId), scores.top('battle', HOME)[0].score]).toEqual([4, 2]);
  });
});
