import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { ANA, openStore, rowOf, win } from '../../../support/store.ts';

export const MARKS = 'student,email,mark\nAna Silva,ana@school.example,4.5\n';
export const OWN_ROWS = rowOf(3) + rowOf(4);

/** Each CSV's name, and its text. */
export const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith('.csv'))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

/** Ana has won twice under a nickname whose file held `before`. */
export function played(before?) {
  const store = openStore();
  const path = join(store.folder, 'ana.csv');
  const onSetAside = vi.fn();
  function play(rounds) {
    win(store.storage, ANA, 'ana', rounds);
    return store.storage.journal.flush('ana');
  }
  if (before) writeFileSync(path, before);
  for (const rounds of [3, 4]) play(rounds);
  return {
    ...store.storage,
    store,
    path,
    play,
    onSetAside,
    erase: () => store.storage.logs.erase('ana', onSetAside),
    files: () => filesIn(store.folder),
  };
}
