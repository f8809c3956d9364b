import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { nicknameFault } from '../../../../src/games/battle/log/nickname.ts';
import { ANA, openStore, rowOf, win } from '../../../support/store.ts';
import { hasFileModes, hasLinks } from '../../../support/system.ts';
import { ENCODINGS, LOSS, WIN } from './logs.ts';
import { filesIn, MARKS, OWN_ROWS, played } from './played.ts';

const KEPT = 'ana (kept).csv';

/** As if the bot had appended this many more rows. */
function appendMany({ database, path }, count) {
  const [start, row] = [fs.statSync(path).size, Buffer.from(rowOf(5))];
  fs.appendFileSync(path, rowOf(5).repeat(count));
  database.exec(`WITH RECURSIVE row (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM row WHERE n + 1 < ${count})
    INSERT INTO log_rows (key, text, position, bytes, written)
    SELECT 'ana', '', ${start} + n * ${row.length}, '${row.toString('hex')}', 1 FROM row`);
}

/** As after a crash in the middle of the last append. */
function interruptLast({ database, path }, bytesWritten) {
  const position = database.value('SELECT max(position) FROM log_rows');
  database.run('UPDATE log_rows SET written = 0 WHERE position = ?', position);
  fs.truncateSync(path, position + bytesWritten);
}

describe('a log that the bot began', () => {
  test('is deleted, and its rows are forgotten', async () => {
    const { erase, files, database, onSetAside } = played();
    await erase();
    expect(files()).toEqual({});
    expect(database.count('log_rows')).toBe(0);
    expect(onSetAside).not.toHaveBeenCalled();
  });

  test.each(Object.entries(ENCODINGS))(
    'is deleted after it was sorted and saved in %s',
    async (_, encode) => {
      const { path, erase, files } = played();
      fs.writeFileSync(
        path,
        encode('Date,Hero,Result,Monster,Rounds\r\n45296,Bárbaro,WON,Orc,4\r\n45296,Bárbaro,WON,Orc,3'),
      );
      await erase();
      expect(files()).toEqual({});
    },
  );

  test.each([
    ['more', OWN_ROWS + LOSS],
    ['fewer', LOSS],
  ])('is set aside if it holds %s battles than the bot wrote', async (_, text) => {
    const { path, erase, files } = played();
    fs.writeFileSync(path, text);
    await erase();
    expect(files()).toEqual({ [KEPT]: text });
  });

  test.each([
    ['its own', undefined],
    ['a copied-in one', LOSS],
  ])('again, after %s was deleted, is judged by the rows since', async (_, before) => {
    const { path, play, erase, files } = played(before);
    fs.unlinkSync(path);
    play(5);
    fs.writeFileSync(path, rowOf(5).replace('\n', '\r\n'));
    await erase();
    expect(files()).toEqual({});
  });

  test('is deleted with half a row at its end', async () => {
    const log = played();
    interruptLast(log, 20);
    await log.erase();
    expect(log.files()).toEqual({});
  });

  test.runIf(hasLinks)('leaves nothing behind a link', async () => {
    const { path, erase, files } = played();
    fs.renameSync(path, `${path}.real`);
    fs.symlinkSync(`${path}.real`, path);
    await erase();
    expect(files()).toEqual({});
    expect(fs.readFileSync(`${path}.real`, 'utf8')).toBe('');
  });
});

describe('a log that the host copied in', () => {
  test.each(Object.entries(ENCODINGS))('in %s goes back to exactly what it was', async (_, encode) => {
    const before = encode(WIN.trimEnd());
    const { path, erase } = played(before);
    await erase();
    expect(fs.readFileSync(path)).toEqual(before);
  });

  test("keeps rows of the host's that are just like the bot's", async () => {
    const { erase, files } = played(OWN_ROWS);
    await erase();
    expect(files()).toEqual({ 'ana.csv': OWN_ROWS });
  });

  test('loses thousands of rows, and no other', async () => {
    const log = played(LOSS);
    appendMany(log, 2500);
    await log.erase();
    expect(log.files()).toEqual({ 'ana.csv': LOSS });
    expect(log.database.count('log_rows')).toBe(0);
  });

  test.each([0, 20])('loses a row of which %i bytes were written', async (bytes) => {
    const log = played(LOSS);
    interruptLast(log, bytes);
    await log.erase();
    expect(log.files()).toEqual({ 'ana.csv': LOSS });
  });

  test.each([
    ['added to', LOSS + OWN_ROWS + WIN.repeat(30)],
    ['sorted', OWN_ROWS + LOSS],
    ['saved with other line endings', (LOSS + OWN_ROWS).replaceAll('\n', '\r\n')],
  ])('is set aside whole once it was %s', async (_, text) => {
    const { path, erase, files } = played(LOSS);
    fs.writeFileSync(path, text);
    await erase();
    expect(files()).toEqual({ [KEPT]: text });
  });

  test("is set aside if it is as long as it was, with the bot's rows in place of the host's", async () => {
    const { path, erase, files } = played(rowOf(1) + rowOf(2));
    fs.writeFileSync(path, OWN_ROWS);
    await erase();
    expect(files()).toEqual({ [KEPT]: OWN_ROWS });
  });

  test("is cut back to the host's last row, and set aside for the rows before that", async () => {
    const { path, play, erase, files } = played(LOSS);
    fs.appendFileSync(path, WIN);
    play(5);
    await erase();
    expect(files()).toEqual({ [KEPT]: LOSS + OWN_ROWS + WIN });
  });

  test('and then deleted does not come back', async () => {
    const { path, erase, files } = played(LOSS);
    fs.unlinkSync(path);
    await erase();
    expect(files()).toEqual({});
  });

  test('keeps what the host adds during the erasure', async () => {
    const { path, erase, files } = played(LOSS);
    const erasure = erase();
    fs.appendFileSync(path, WIN);
    await expect(erasure).rejects.toThrow('changed while it was read');
    await erase();
    expect(files()).toEqual({ [KEPT]: LOSS + OWN_ROWS + WIN });
  });

  test('stays cut, and in its place, if the bot crashed just after cutting it', async () => {
    const { erase, files, database, nicknames, store } = played(LOSS);
    nicknames.disown(ANA.userId);
    const run = database.run.bind(database);
    vi.spyOn(database, 'run').mockImplementation((sql, ...values) => {
      if (sql.startsWith('DELETE')) throw new Error('Stopped.');
      return run(sql, ...values);
    });
    await expect(erase()).rejects.toThrow('Stopped.');
    store.restart();
    await erase();
    expect(files()).toEqual({ 'ana.csv': LOSS });
  });

  test('after its name was claimed is cut too', async () => {
    const { folder, storage } = openStore();
    win(storage, ANA, 'ana', 3);
    fs.writeFileSync(join(folder, 'ana.csv'), LOSS);
    storage.journal.flush('ana');
    await storage.logs.erase('ana', vi.fn());
    expect(filesIn(folder)).toEqual({ 'ana.csv': LOSS });
  });

  test.runIf(hasFileModes)('keeps its mode through a restart and an erasure', async () => {
    const { path, erase, store } = played(WIN);
    fs.chmodSync(path, 0o664);
    store.restart();
    await erase();
    expect(fs.statSync(path).mode & 0o777).toBe(0o664);
  });
});

test.each([
  ['that the bot began', undefined],
  ['that was copied in', LOSS],
])('a file with no battle, in the place of a log %s, stays as it is', async (_, before) => {
  const { path, erase, files } = played(before);
  fs.writeFileSync(path, MARKS);
  await erase();
  expect(files()).toEqual({ 'ana.csv': MARKS });
});

describe('a file that is set aside', () => {
  async function setAside(prepare?) {
    const log = played();
    fs.appendFileSync(log.path, LOSS);
    prepare?.(log.store.folder);
    await log.erase();
    return log;
  }

  test('has a name that no nickname can have', async () => {
    const [name] = Object.keys((await setAside()).files());
    expect(nicknameFault(name.replace('.csv', ''))).toBe('characters');
  });

  test('replaces no other', async () => {
    const { files } = await setAside((folder) => fs.writeFileSync(join(folder, KEPT), WIN));
    expect(files()).toEqual({ [KEPT]: WIN, 'ana (kept 2).csv': OWN_ROWS + LOSS });
  });

  test("is named in the host's log", async () => {
    expect((await setAside()).store.logs).toEqual([expect.stringContaining(KEPT)]);
  });
});
