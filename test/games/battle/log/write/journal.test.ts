import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { ANA, BIA, openStore, rowOf, win } from '../../../../support/store.ts';
import { tellsCaseApart } from '../../../../support/system.ts';

const [PLAN, CLEAR] = ['SET position', 'SET written'];

/** A log of one battle, and a second just like it that is saved but not yet appended. */
function owing() {
  const store = openStore();
  const path = join(store.folder, 'Ana.csv');
  win(store.storage, ANA, 'Ana', 12);
  store.storage.journal.flush('Ana');
  win(store.storage, ANA, 'Ana', 12);
  return { store, path, log: () => readFileSync(path, 'utf8') };
}

/** Settles as far as this statement, which leaves the disk as a crash just before it would. */
function stopAt({ storage: { database, journal } }, statement) {
  const run = database.run.bind(database);
  const spy = vi.spyOn(database, 'run').mockImplementation((sql, ...values) => {
    if (sql.includes(statement)) throw new Error('Stopped.');
    run(sql, ...values);
  });
  expect(journal.flush('Ana')).toBe(false);
  spy.mockRestore();
}

const ROW = rowOf(12);
const ROW_BYTES = Buffer.byteLength(ROW);

describe('a battle is logged exactly once', () => {
  test('however often its log is settled', () => {
    const { store, log } = owing();
    expect([store.storage.journal.flush('Ana'), store.storage.journal.flush('ANA')]).toEqual([true, true]);
    store.restart();
    expect(log()).toBe(ROW + ROW);
  });

  test('after a crash as soon as its result is saved', () => {
    const { store, log } = owing();
    store.restart();
    expect(log()).toBe(ROW + ROW);
  });

  test.each([
    ['before its append is planned', PLAN, ROW],
    ['after its append, before that is recorded', CLEAR, ROW + ROW],
  ])('after a crash %s', (_, statement, atCrash) => {
    const { store, log } = owing();
    stopAt(store, statement);
    expect(log()).toBe(atCrash);
    store.restart();
    expect(log()).toBe(ROW + ROW);
  });

  test.each([
    ['before its first byte', 0],
    ['inside an accent', ROW.indexOf('á') + 1],
    ['between the digits of its rounds', ROW_BYTES - 2],
    ['before its newline', ROW_BYTES - 1],
  ])('after a crash %s', (_, written) => {
    const { store, path, log } = owing();
    stopAt(store, CLEAR);
    truncateSync(path, ROW_BYTES + written);
    store.restart();
    expect(log()).toBe(ROW + ROW);
  });

  test('after a power cut that left zeros in its place', () => {
    const { store, path, log } = owing();
    stopAt(store, CLEAR);
    writeFileSync(path, ROW + '\0'.repeat(ROW_BYTES));
    store.restart();
    expect(log().replace(/\0+\n/, '')).toBe(ROW + ROW);
  });

  test('when another row took its place before it was written', () => {
    const { store, path, log } = owing();
    stopAt(store, CLEAR);
    truncateSync(path, ROW_BYTES);
    appendFileSync(path, rowOf(7));
    store.restart();
    expect(log()).toBe(ROW + rowOf(7) + ROW);
  });

  test('when a spreadsheet saved the log between its append and the restart', () => {
    const { store, path, log } = owing();
    stopAt(store, CLEAR);
    const saved = `\ufeff${log().replaceAll('\n', '\r\n')}`;
    writeFileSync(path, saved);
    store.restart();
    expect(log()).toBe(saved);
  });

  test('when an equal row was inherited, and a power cut left zeros in its place', () => {
    const store = openStore();
    const path = join(store.folder, 'Ana.csv');
    writeFileSync(path, ROW);
    win(store.storage, ANA, 'Ana', 12);
    stopAt(store, CLEAR);
    writeFileSync(path, ROW + '\0'.repeat(ROW_BYTES));
    store.restart();
    expect(readFileSync(path, 'utf8').replace(/\0+\n/, '')).toBe(ROW + ROW);
  });

  test('when its log was deleted before it was written', () => {
    const { store, path, log } = owing();
    stopAt(store, CLEAR);
    unlinkSync(path);
    store.restart();
    expect(log()).toBe(ROW);
  });
});

describe('when an append fails', () => {
  function blocked() {
    const store = openStore();
    const path = join(store.folder, 'Ana.csv');
    win(store.storage, ANA, 'Ana', 1);
    mkdirSync(path);
    expect(store.storage.journal.flush('Ana')).toBe(false);
    return { store, path };
  }

  test('the result stands, and the host is told why', () => {
    const { store } = blocked();
    expect(store.storage.scores.overall({ id: 'battle' }, '', ANA.userId)).toBe(1);
    expect(store.logs.map((line) => JSON.parse(line))).toMatchObject([
      { level: 'error', err: { code: 'EISDIR' } },
    ]);
  });

  test("the row is written before that log's next one", () => {
    const { store, path } = blocked();
    rmdirSync(path);
    win(store.storage, ANA, 'Ana', 2);
    expect(store.storage.journal.flush('Ana')).toBe(true);
    expect(readFileSync(path, 'utf8')).toBe(rowOf(1) + rowOf(2));
  });

  test('the bot still starts and writes other logs, and the row comes at a later start', () => {
    const { store, path } = blocked();
    win(store.storage, BIA, 'Bia', 2);
    store.restart();
    expect(readFileSync(join(store.folder, 'Bia.csv'), 'utf8')).toBe(rowOf(2));
    rmdirSync(path);
    store.restart();
    expect(readFileSync(path, 'utf8')).toBe(rowOf(1));
  });
});

test('a battle whose result could not be saved is not logged', () => {
  const store = openStore();
  vi.spyOn(store.storage.results, 'record').mockImplementation(() => {
    throw new Error('Stopped.');
  });
  expect(() => win(store.storage, ANA, 'Ana', 1)).toThrow('Stopped.');
  store.restart();
  expect(readdirSync(store.folder)).not.toContain('Ana.csv');
});

test('a log that the operator copied in is continued under its own name', () => {
  const { storage, folder } = openStore();
  writeFileSync(join(folder, 'ANA.CSV'), rowOf(1));
  win(storage, ANA, 'ana', 2);
  storage.journal.flush('ana');
  expect(readFileSync(join(folder, 'ANA.CSV'), 'utf8')).toBe(rowOf(1) + rowOf(2));
});

test.runIf(tellsCaseApart)('a copy whose name differs only in case does not take the place of a log', () => {
  const { store, path, log } = owing();
  const copy = join(store.folder, 'ANA.csv');
  renameSync(path, copy);
  writeFileSync(path, ROW);
  store.storage.journal.flush('ANA');
  expect(log()).toBe(ROW + ROW);
});

test('a log that the bot began is followed once it has been saved in another form', () => {
  const { store, path } = owing();
  writeFileSync(path, ROW, 'latin1');
  store.storage.journal.flush('Ana');
  expect(readFileSync(path, 'latin1')).toBe(ROW + ROW);
});
