import { describe, expect, test } from 'vitest';
import { ANA, BIA, openStore, petSession } from '../../support/store.ts';

describe('the graveyard', () => {
  function buried() {
    const { graveyard } = openStore().storage;
    for (const name of ['Rex', 'Açaí', 'T-Rex', '100%']) graveyard.bury(ANA.userId, petSession(name));
    graveyard.bury(BIA.userId, petSession('Rex'));
    return graveyard;
  }
  const names = (sessions) => sessions.map(({ pet }) => pet.name);

  test("finds only the user's own pet, by its name in any case", () => {
    const graveyard = buried();
    expect(graveyard.find(ANA.userId, 'AÇAÍ')).toEqual(petSession('Açaí'));
    expect(graveyard.find(BIA.userId, 'Açaí')).toBeUndefined();
  });

  test('lists the latest first, in pages', () => {
    const graveyard = buried();
    expect(names(graveyard.list(ANA.userId))).toEqual(['100%', 'T-Rex', 'Açaí', 'Rex']);
    expect(names(graveyard.list(ANA.userId, 1, 2))).toEqual(['T-Rex', 'Açaí']);
  });

  test('searches for what was typed, with no wildcards', () => {
    const graveyard = buried();
    expect(names(graveyard.search(ANA.userId, 'REX', 25))).toEqual(['T-Rex', 'Rex']);
    expect(names(graveyard.search(ANA.userId, '%', 25))).toEqual(['100%']);
  });
});
