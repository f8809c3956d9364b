import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { NicknameTakenError, TooManyNicknamesError } from '../../../src/games/battle/nicknames.ts';
import { ANA, AWAY, BIA, HOME, openStore, rowOf } from '../../support/store.ts';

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

describe('the report of a claimed log', () => {
  const THIRD = '900000000000000003';

  /** Ana has battled at home and away. */
  function claimed() {
    const { nicknames, members } = openStore().storage;
    for (const guildId of [HOME, AWAY]) nicknames.claim({ ...ANA, guildId }, 'ana');
    return { members, goesTo: (user, guildId) => nicknames.mayBeReportedTo({ ...user, guildId }, 'ana') };
  }

  test.each([THIRD, null])('goes to its owner alone where it has not battled: %s', (guildId) => {
    const { goesTo } = claimed();
    expect(goesTo(ANA, guildId)).toBe(true);
    expect(goesTo(BIA, guildId)).toBe(false);
  });

  test('is hidden in a server that has banned its owner, and in no other', () => {
    const { goesTo, members } = claimed();
    members.ban(ANA);
    expect(goesTo(BIA, HOME)).toBe(false);
    expect(goesTo(BIA, AWAY)).toBe(true);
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
