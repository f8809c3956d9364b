import { expect, test } from 'vitest';
import { canLetter, lettering } from '../../../src/games/f1/pictures/lettering.ts';
import { podiumPicture } from '../../../src/games/f1/pictures/podium.ts';

const podiumOf = (...names) =>
  podiumPicture(names.map((name, index) => ({ place: index + 1, name, score: '1,200' })));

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
  ['12\u202f300', '12 300'],
])('%j is lettered as %j', (text, lettered) => {
  expect(lettering(text, 9)).toBe(lettered);
});

test.each([
  ['Łucja 🏁', true],
  ['𝓑𝓻𝓾𝓷𝓪', true],
  ['Kenji 健二', false],
  ['ᴛɪᴀɢᴏ', false],
  ['さくら99', false],
  ['🏎️', false],
])('%j has letters, and loses none: %s', (name, isWhole) => {
  expect(canLetter(name)).toBe(isWhole);
});

test("drivers who share a place stand on that place's step", () => {
  const pictureOf = (places) => podiumPicture(places.map((place) => ({ place, name: 'a', score: '1' })));
  const pictures = [
    [1, 2, 3],
    [1, 1, 3],
    [1, 2, 2],
    [1, 1, 1],
  ].map((places) => pictureOf(places).toString('base64'));
  expect(new Set(pictures).size).toBe(4);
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
