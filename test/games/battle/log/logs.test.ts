import {
  appendFileSync,
  chmodSync,
  existsSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { NicknameTakenError } from '../../../../src/games/battle/nicknames.ts';
import { ANA, openStore, rowOf, win } from '../../../support/store.ts';
import { hasFileModes } from '../../../support/system.ts';
import { ENCODINGS, LOSS, WIN } from './logs.ts';

const MARKS = 'student,email,mark\nAna Silva,ana@school.example,4.5\n';

/** Ana has won twice under a nickname whose file held `before`. */
function played(before?) {
  const store = openStore();
  const path = join(store.folder, 'ana.csv');
  if (before) writeFileSync(path, before);
  for (const rounds of [3, 4]) win(store.storage, ANA, 'ana', rounds);
  store.storage.journal.flush('ana');
  return { ...store.storage, store, path, erase: () => store.storage.logs.erase('ana') };
}

describe('a log that the bot began', () => {
  test('is erased whole, however it was saved or added to', async () => {
    const { path, erase, database } = played();
    writeFileSync(path, `45296;Barbarian;WON;Orc;4\r\n${LOSS}`);
    await erase();
    expect([existsSync(path), database.count('log_rows')]).toEqual([false, 0]);
  });

  test.runIf(hasFileModes)('leaves nothing behind a link', async () => {
    const { path, erase } = played();
    renameSync(path, `${path}.real`);
    symlinkSync(`${path}.real`, path);
    await erase();
    expect([existsSync(path), readFileSync(`${path}.real`, 'utf8')]).toEqual([false, '']);
  });

  test('goes on after the host has left nothing in it but a header', () => {
    const { path, journal, store } = played();
    writeFileSync(path, 'Data;Herói;Resultado;Monstro;Rodadas\n');
    win(store.storage, ANA, 'ana', 5);
    expect(journal.flush('ana')).toBe(true);
  });

  test('has more rows forgotten than one statement takes', async () => {
    const { erase, database } = played();
    database.exec(`WITH RECURSIVE row (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM row WHERE n < 2500)
      INSERT INTO log_rows (key, text, position, written) SELECT 'ana', '', n, 1 FROM row`);
    await erase();
    expect(database.count('log_rows')).toBe(0);
  });
});

describe('an inherited log', () => {
  test.each(Object.entries(ENCODINGS))('in %s goes back to exactly what it was', async (_, encode) => {
    const before = encode(WIN.trimEnd());
    const { path, erase } = played(before);
    writeFileSync(path, LOSS + WIN.repeat(5));
    await erase();
    expect(readFileSync(path)).toEqual(before);
  });

  test('gives its owner only the rows that the bot wrote', async () => {
    const { logs } = played(WIN.replace('\n', ';ana@school.example\n'));
    expect(String(await buffer(logs.ownersPart('ana').read()))).toBe(rowOf(3) + rowOf(4));
  });

  test.runIf(hasFileModes)('keeps its mode through a restart and an erasure', async () => {
    const { path, erase, store } = played(WIN);
    chmodSync(path, 0o664);
    store.storage.logs.makeOwnLogsPrivate();
    await erase();
    expect(statSync(path).mode & 0o777).toBe(0o664);
  });
});

describe("a file of the host's own", () => {
  test.each([MARKS, ''])('cannot be claimed: %j', (content) => {
    const { folder, storage } = openStore();
    writeFileSync(join(folder, 'Marks.csv'), content);
    expect(() => storage.nicknames.claim(ANA, 'marks')).toThrow(NicknameTakenError);
  });

  test('that has replaced a log is not changed, sent or erased', async () => {
    const { path, logs, journal, store, erase } = played();
    writeFileSync(path, MARKS);
    win(store.storage, ANA, 'ana', 5);
    expect([journal.flush('ana'), logs.findReportable('ana')]).toEqual([false, undefined]);
    expect(String(await buffer(logs.ownersPart('ana').read()))).toBe(rowOf(3) + rowOf(4));
    await erase();
    expect(readFileSync(path, 'utf8')).toBe(MARKS);
  });

  test('that comes after its name was claimed is not changed, sent or erased', async () => {
    const { folder, storage } = openStore();
    const path = join(folder, 'marks.csv');
    win(storage, ANA, 'marks', 3);
    appendFileSync(path, MARKS);
    const { journal, logs } = storage;
    expect([journal.flush('marks'), logs.ownersPart('marks'), logs.findReportable('marks')]).toEqual([
      false,
      undefined,
      undefined,
    ]);
    await logs.erase('marks');
    expect(readFileSync(path, 'utf8')).toBe(MARKS);
  });
});

test('a log that is copied in after its name was claimed is inherited too', async () => {
  const { folder, storage } = openStore();
  const path = join(folder, 'ana.csv');
  win(storage, ANA, 'ana', 3);
  writeFileSync(path, LOSS);
  storage.journal.flush('ana');
  await storage.logs.erase('ana');
  expect(readFileSync(path, 'utf8')).toBe(LOSS);
});

test('a copied log whose rounds are in doubt reaches the report, which names the columns', () => {
  const { folder, storage } = openStore();
  writeFileSync(join(folder, 'ana.csv'), `Data;Herói;Resultado;Monstro;Lances\n${WIN}`.replaceAll(';', ','));
  expect(storage.logs.findReportable('ana')).toMatchObject({ nickname: 'ana' });
});
