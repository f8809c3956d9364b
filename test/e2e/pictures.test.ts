import { expect, test } from 'vitest';
import { openPair } from '../games/duel/pair.ts';

async function descriptions(locale) {
  const { ana, begin, bout } = await openPair({ locale });
  const cards = [
    await ana.raise('Rex'),
    await ana.adopt('Mia', 'cat'),
    await ana.run('battle start'),
    await ana.fight('ana', 'barbarian'),
    await ana.run('report'),
    await bout(await begin(), 'barbarian:6', 'paladin:0'),
  ];
  return cards.map(({ files }) => files[0].description);
}

test.each([
  [
    'en-US',
    [
      /^A dog with wings/,
      /^A kitten in a living room, looking happy/,
      /side by side/,
      /^The Barbarian/,
      /^A chart/,
      /Barbarian cheers over the fallen Paladin/,
    ],
  ],
  [
    'pt-BR',
    [
      /^Um cachorro com asas/,
      /^Um filhote de gato, feliz/,
      /lado a lado/,
      /^O Bárbaro/,
      /^Gráfico/,
      /Bárbaro comemora diante do Paladino caído/,
    ],
  ],
])('in %s, a picture is uploaded with a description of what it shows', async (locale, patterns) => {
  expect(await descriptions(locale)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));
});
