import { expect, test } from 'vitest';
import { HERO_IDS, MONSTER_IDS } from '../../../src/games/battle/rules/classes.ts';
import { wholePercent } from '../../../src/games/duel/percent.ts';
import { cachedDuelPicture, duelPicture } from '../../../src/games/duel/pictures/duel.ts';
import { duelText } from '../../../src/games/duel/text/index.ts';
import { choice, duelAfter } from './duels.ts';

test.each(['en', 'pt-BR'])('in %s, every matchup, winner and dose has a picture of its own', (language) => {
  const bouts = HERO_IDS.flatMap((hero) =>
    [...HERO_IDS, ...MONSTER_IDS].flatMap((rival) =>
      ['0 >', '0 <', '6 >'].map((outcome) => `${hero}:${outcome} ${rival}:2`),
    ),
  );
  const pictures = bouts.map((bout) =>
    duelPicture(duelAfter(bout).state, duelText[language]).toString('hex'),
  );
  expect(new Set(pictures).size).toBe(bouts.length);
});

test('equal positions look the same, however the bout went and whatever is secret', () => {
  const { state } = duelAfter('warrior:4 > warrior:2');
  const longer = {
    ...state,
    bouts: [{ ...state.bouts[0], rounds: 9, hits: [{ by: 'rival', damage: 7 }] }],
    secret: { side: 'rival', choice: choice('paladin:4') },
  };
  expect(duelPicture(longer, duelText.en)).toEqual(duelPicture(state, duelText.en));
});

test('only what is certain is shown as 0% or 100%', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map(wholePercent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('a duel that is resigned gets a banner for its winner, whoever won the last bout', () => {
  const { state } = duelAfter('warrior:4 > warrior:2');
  const pictures = [undefined, 'challenger', 'rival'].map((loser) =>
    cachedDuelPicture({ ...state, forfeit: loser && { loser, reason: 'resigned' } }, duelText.en).toString(
      'hex',
    ),
  );
  expect(new Set(pictures).size).toBe(3);
});
