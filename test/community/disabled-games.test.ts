import { expect, test } from 'vitest';
import { openStore } from '../support/store.ts';

test('a game is not remembered as off if turning it off was rolled back', () => {
  const { database, services } = openStore().storage;
  const turnOffAndFail = () =>
    database.transaction(() => {
      services.disabledGames.set('home', 'f1', true);
      expect(services.disabledGames.has('home', 'f1')).toBe(true);
      throw new Error('The disk is full.');
    });
  expect(turnOffAndFail).toThrow('disk is full');
  expect(services.disabledGames.has('home', 'f1')).toBe(false);
});
