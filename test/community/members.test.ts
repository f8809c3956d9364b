import { expect, test } from 'vitest';
import { ANA, openStore } from '../support/store.ts';

test('a ban that is rolled back is not remembered', () => {
  const { database, members } = openStore().storage.services;
  const banAndFail = () => {
    members.ban(ANA);
    expect(members.isBanned(ANA)).toBe(true);
    throw new Error('Stopped.');
  };
  expect(members.isBanned(ANA)).toBe(false);
  expect(() => database.transaction(banAndFail)).toThrow('Stopped.');
  expect(members.isBanned(ANA)).toBe(false);
});
