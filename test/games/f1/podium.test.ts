import { expect, test } from 'vitest';
import { lettering } from '../../../src/games/f1/pictures/lettering.ts';
import { podiumPicture } from '../../../src/games/f1/pictures/podium.ts';

const podiumOf = (...names) => podiumPicture(names.map((name) => ({ name, score: '1,200' })));

test.each([
  ['Conceição', 'Conceição'],
  ['Joa\u0303o', 'João'],
  ['Maximiliano', 'Maximili…'],
  ['Mariana Silva', 'Mariana…'],
  ['🏁 Ana 👩‍👩‍👧 Bo', 'Ana Bo'],
  ['𝓑𝓻𝓾𝓷𝓪', 'Bruna'],
  ['Łucja Şen', 'Lucja Sen'],
  ['Nguyễn', 'Nguyen'],
  ['a\n\u202eb', 'ab'],
  ['Kenji 健二', 'Kenji'],
  ['さくら99', ''],
  ['Дмитрий X', ''],
  ['12\u202f300', '12 300'],
])('%j is lettered as %j', (text, lettered) => {
  expect(lettering(text, 9)).toBe(lettered);
});

test('a name that the font lacks leaves no mark', () => {
  expect(podiumOf('さくら', '🏎️', 'محمد')).toEqual(podiumOf('', '', ''));
  expect(podiumOf('Sakura')).not.toEqual(podiumOf(''));
});

test('every glyph that is let through is sharp, so any names fit the palette', () => {
  const glyphs = lettering(String.fromCodePoint(...Array(0x250).keys()), 1000);
  const colours = (png) => png.readUInt32BE(png.indexOf('PLTE') - 4) / 3;
  const plain = colours(podiumOf('a', 'b', 'c'));
  for (const names of glyphs.match(/.{1,27}/g) ?? []) {
    expect(colours(podiumOf(names.slice(0, 9), names.slice(9, 18), names.slice(18)))).toBe(plain);
  }
});

test('a fourth place is left out', () => {
  expect(podiumOf('a', 'b', 'c', 'd')).toEqual(podiumOf('a', 'b', 'c'));
});
