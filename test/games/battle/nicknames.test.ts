import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NicknameTakenError, TooManyNicknamesError } from '../../../src/games/battle/nicknames.ts';
import { ANA, AWAY, BIA, openStore, rowOf } from '../../support/store.ts';

describe('a nickname', () => {
  test('belongs to the first to claim it, in any case, and keeps its first spelling', () => {
    const { nicknames } = openStore().storage;
    nicknames.claim(ANA, 'José');
    expect(nicknames.claim(ANA, 'JOSÉ')).toBe('José');
    expect(() => nicknames.claim(BIA, 'josé')).toThrow(NicknameTakenError);
  });

  test('is not claimed by checking it', () => {
    const { nicknames } = openStore().storage;
    nicknames.check(ANA.userId, 'Ana');
    expect(nicknames.claim(BIA, 'ana')).toBe('ana');
  });

  test('is refused to a user who has ten, who can still use those', () => {
    const { nicknames } = openStore().storage;
    for (let number = 1; number <= 10; number++) nicknames.claim(ANA, `ana${number}`);
    expect(() => nicknames.claim(ANA, 'ana11')).toThrow(TooManyNicknamesError);
    expect(nicknames.claim(ANA, 'ana10')).toBe('ana10');
  });

  test('takes the spelling of a log that is already there', () => {
    const { storage, folder } = openStore();
    writeFileSync(join(folder, 'VeteRana.csv'), rowOf(3));
    expect(storage.nicknames.claim(ANA, 'veterana')).toBe('VeteRana');
  });

  test('is suggested to its owner first, then in the servers where it has battled', () => {
    const { nicknames } = openStore().storage;
    nicknames.claim(BIA, 'Alba');
    nicknames.claim({ ...BIA, guildId: AWAY }, 'Alma');
    nicknames.claim({ ...ANA, guildId: null }, 'Zal');
    nicknames.claim(ANA, 'Rui');
    expect(nicknames.search(ANA, 'AL', 25)).toEqual(['Zal', 'Alba']);
    expect(nicknames.search({ ...ANA, guildId: null }, '', 25)).toEqual(['Rui', 'Zal']);
  });
});

describe('a nickname made from a username', () => {
  test.each([
    ['.ana.b_', 'anab_'],
    ['...', 'hero'],
    ['con', 'hero'],
  ])('%s gives %s', (username, nickname) => {
    expect(openStore().storage.nicknames.inventFrom(username)).toBe(nickname);
  });

  test('has no owner and no log, and leaves room for its number', () => {
    const { storage, folder } = openStore();
    const stem = 'a'.repeat(26);
    storage.nicknames.claim(BIA, 'A'.repeat(32));
    writeFileSync(join(folder, `${stem}-2.csv`), '');
    expect(storage.nicknames.inventFrom('a'.repeat(32))).toBe(`${stem}-3`);
  });
});
