import {
  appendFileSync,
  chmodSync,
  chownSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { eraseRows } from '../../../../../src/games/battle/log/erase/erase-rows.ts';
import { Journal } from '../../../../../src/games/battle/log/write/journal.ts';
import { MIGRATIONS } from '../../../../../src/migrations.ts';
import { Database } from '../../../../../src/storage/database.ts';
import { recordingLogger } from '../../../../support/logger.ts';
import { ENCODINGS, LOSS, logFile, WIN } from '../logs.ts';

/** A log that began as `before`, to which the bot has appended these rows. */
function played(before, ...rows) {
  const path = logFile(before);
  const database = new Database(':memory:');
  for (const step of MIGRATIONS) database.exec(step);
  onTestFinished(() => database.close());
  database.run("INSERT INTO nicknames (key, nickname, user_id) VALUES ('ana', 'ana', '1')");
  const journal = new Journal(database, dirname(path), recordingLogger().logger);
  for (const row of rows) journal.enqueue('ana', { toCsv: () => row });
  journal.flush('ana');
  return {
    path,
    database,
    journal,
    erase: () => eraseRows(database, journal, 'ana'),
    text: () => readFileSync(path, 'utf8'),
    files: () => readdirSync(dirname(path)).filter((name) => name.startsWith('ana')),
    rowsKnown: () => database.value('SELECT count(*) FROM log_rows'),
  };
}

describe('erasing', () => {
  test("removes a log that has only the bot's rows, and forgets them", async () => {
    const { erase, files, rowsKnown } = played('', WIN, LOSS);
    await erase();
    expect([files(), rowsKnown()]).toEqual([[], 0]);
  });

  test.each(Object.entries(ENCODINGS))(
    'leaves an inherited log in %s exactly as it was',
    async (_, encode) => {
      const before = encode(WIN.trimEnd());
      const { path, erase } = played(before, WIN, LOSS);
      await erase();
      expect(readFileSync(path)).toEqual(before);
    },
  );

  test('keeps what was added after its own rows, even bytes that are no text', async () => {
    const { path, erase, files } = played(WIN, WIN, LOSS);
    const note = Buffer.from('a note \x81\xff', 'latin1');
    appendFileSync(path, note);
    await erase();
    expect(readFileSync(path)).toEqual(Buffer.concat([Buffer.from(WIN), note]));
    expect(files()).toEqual(['ana.csv']);
  });

  test.each(Object.entries(ENCODINGS))(
    'finds its rows after a spreadsheet sorts them and saves in %s',
    async (_, encode) => {
      const saved = (text) =>
        encode(text.replaceAll(';', '\t').replaceAll('\n', '\r\n').replaceAll('/01/', '/1/'));
      const { path, erase } = played(WIN.repeat(1000), WIN, LOSS);
      writeFileSync(path, saved(LOSS + WIN.repeat(1001)));
      await erase();
      expect(readFileSync(path)).toEqual(saved(WIN.repeat(1000)));
    },
  );

  test('finds its rows after a spreadsheet saves their months first', async () => {
    const saved = (text) => text.replaceAll(';', ',').replace(/0?(\d+)\/0?(\d+)\//g, '$2/$1/');
    const lateWin = WIN.replace('05', '29');
    const { path, erase, text } = played(LOSS, WIN, lateWin);
    writeFileSync(path, saved(LOSS + WIN + lateWin));
    await erase();
    expect(text()).toBe(saved(LOSS));
  });

  test('removes a log of which only a byte order mark would be left', async () => {
    const { path, erase, files } = played('', WIN);
    writeFileSync(path, `\ufeff${WIN}`);
    await erase();
    expect(files()).toEqual([]);
  });

  test('finds a row that has moved up into the place of a deleted one', async () => {
    const { path, erase, text } = played(WIN + LOSS.replace('06', '07'), LOSS);
    writeFileSync(path, WIN + LOSS);
    await erase();
    expect(text()).toBe(WIN);
  });

  test.each([0, 9])(
    'takes out the %i bytes of an unfinished append, and no equal row before it',
    async (length) => {
      const { path, database, erase, text } = played(WIN, WIN);
      database.run('UPDATE log_rows SET written = 0');
      truncateSync(path, Buffer.byteLength(WIN) + length);
      await erase();
      expect(text()).toBe(WIN);
    },
  );

  test("keeps the log's mode", async () => {
    const { path, erase } = played(WIN, LOSS);
    chmodSync(path, 0o660);
    const { mode } = statSync(path);
    await erase();
    expect(statSync(path)).toMatchObject({ mode, size: Buffer.byteLength(WIN) });
  });

  test.runIf(process.getuid?.() === 0)("keeps the log's owner when root does it", async () => {
    const { path, erase } = played(WIN, LOSS);
    chownSync(path, 1234, 5678);
    await erase();
    expect(statSync(path)).toMatchObject({ uid: 1234, gid: 5678, size: Buffer.byteLength(WIN) });
  });

  test('follows a symbolic link to its target', async () => {
    const { path, erase } = played('', WIN);
    const target = join(dirname(path), 'elsewhere.txt');
    renameSync(path, target);
    symlinkSync(target, path);
    appendFileSync(target, LOSS);
    await erase();
    expect([readFileSync(target, 'utf8'), lstatSync(path).isSymbolicLink()]).toEqual([LOSS, true]);
  });

  test('works through more rows than one rewrite takes', async () => {
    const { path, database, erase, text, rowsKnown } = played(WIN);
    const [rows, bytes] = [100_500, Buffer.from(WIN)];
    database.exec(`
      WITH RECURSIVE row (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM row WHERE n < ${rows})
      INSERT INTO log_rows (key, text, position, bytes, written)
      SELECT 'ana', '${WIN}', n * ${bytes.length}, '${bytes.toString('hex')}', 1 FROM row`);
    appendFileSync(path, WIN.repeat(rows) + LOSS);
    await erase();
    expect([text(), rowsKnown()]).toEqual([WIN + LOSS, 0]);
  }, 30_000);
});

describe('an erasure that is tried again removes no row twice', () => {
  /** Stops at a statement, before it or after it, which leaves the disk as a crash would. */
  async function crash({ database, erase }, statement, after) {
    const run = database.run.bind(database);
    const spy = vi.spyOn(database, 'run').mockImplementation((sql, ...values) => {
      if (after || !sql.includes(statement)) run(sql, ...values);
      if (sql.includes(statement)) throw new Error('Stopped.');
    });
    await expect(erase()).rejects.toThrow('Stopped.');
    spy.mockRestore();
  }

  test.each(
    ['', LOSS].flatMap((following) => [
      ['before its rows are marked', following, 'SET written', false],
      ['before the draft replaces the log', following, 'SET written', true],
      ['before its rows are forgotten', following, 'DELETE', false],
      ['while its rows are forgotten', following, 'DELETE', true],
    ]),
  )('after a crash %s, with %j following', async (_, following, statement, after) => {
    const log = played(WIN + WIN, WIN, WIN);
    appendFileSync(log.path, following);
    await crash(log, statement, after);
    await log.erase();
    expect(log.text()).toBe(WIN + WIN + following);
    expect(log.files()).toEqual(['ana.csv']);
    expect(log.rowsKnown(), 'rows in the database').toBe(0);
  });

  test('and loses none that was added in between', async () => {
    const log = played(WIN, WIN);
    await crash(log, 'SET written', true);
    appendFileSync(log.path, LOSS);
    await log.erase();
    expect(log.text()).toBe(WIN + LOSS);
  });

  test('and no waiting row is appended in between', async () => {
    const log = played(WIN, WIN);
    log.journal.enqueue('ana', { toCsv: () => LOSS });
    await crash(log, 'DELETE', false);
    log.journal.flushAll();
    await log.erase();
    expect(log.text()).toBe(WIN);
  });
});

test('a row that another program adds during an erasure is not lost', async () => {
  const { path, database, erase, text } = played(WIN, WIN);
  const run = database.run.bind(database);
  vi.spyOn(database, 'run').mockImplementationOnce((...statement) => {
    appendFileSync(path, LOSS);
    run(...statement);
  });
  await expect(erase()).rejects.toThrow('was changed');
  await erase();
  expect(text()).toBe(WIN + LOSS);
});
