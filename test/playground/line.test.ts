import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  choiceFor,
  fold,
  problemWith,
  readOptions,
  writeOptions,
} from '../../src/playground/page/composer/line.js';

const option = (name, required, labels?) => ({
  name,
  label: name,
  spellings: [name],
  required,
  choices: labels?.map((label) => ({ value: label, label, spellings: [fold(label)] })),
});
const PET = [
  option('name', true),
  option('species', true, ['dog', 'cat', 'penguin']),
  option('coat', false, ['golden', 'snow']),
];
const BATTLE = [option('nickname', false), option('hero', false, ['Bárbaro', 'paladin'])];
const BOARD = [
  option('game', true, ['pet', 'daily race', 'duel']),
  option('period', false, ['month', 'last month']),
];

/** The value of each option, or the kind of problem. */
function read(line, options) {
  const reading = readOptions(line, options);
  const values = options.map((each) => {
    const text = reading.texts.get(each.name) ?? '';
    return choiceFor(each, text)?.value ?? text;
  });
  return problemWith(reading, options)?.kind ?? values.join('|');
}

test.each([
  ['Tux penguin snow', 'Tux|penguin|snow'],
  ['  Tux,  PENGUIN, snow ', 'Tux|penguin|snow'],
  ['name:Tux species:penguin', 'Tux|penguin|'],
  ['coat: snow species: pen name: Tux', 'Tux|penguin|snow'],
  ['name:Hot Dog', 'missing'],
  ['name:Hot Dog species:cat', 'Hot Dog|cat|'],
  ['name:name:Tux species:penguin snow', 'Tux|penguin|snow'],
  ['species:penguin Tux', 'Tux|penguin|'],
  ['penguin Tux', 'Tux|penguin|'],
  ['penguin Snow', 'Snow|penguin|'],
  ['penguin "Snow White"', 'Snow White|penguin|'],
  ['penguin Snow White', 'ambiguous'],
  ['species:penguin snow Tux', 'ambiguous'],
  ['penguin coat:snow Tux', 'Tux|penguin|snow'],
  ['Tux penguin sn', 'Tux|penguin|snow'],
  ['Snow White dog', 'Snow White|dog|'],
  ['Snow dog', 'Snow|dog|'],
  ['Cat Stevens dog', 'Cat Stevens|dog|'],
  ['Cat cat', 'Cat|cat|'],
  ['name:Jon Snow species:dog', 'Jon Snow|dog|'],
  ['"Jon Snow" dog', 'Jon Snow|dog|'],
  ['“Re:Zero” cat', 'Re:Zero|cat|'],
  ['Dwayne "Rock" J dog', 'Dwayne "Rock" J|dog|'],
  ['Jon Snow dog', 'ambiguous'],
  ['Jon Snow species:dog', 'ambiguous'],
  ['species:dog name:Jon Snow', 'Jon Snow|dog|'],
  ['Tux pengin snow', 'missing'],
  ['"Black cat"', 'missing'],
  ['dog', 'missing'],
  ['Tux penguin snwo', 'notAChoice'],
  ['Tux penguin colour:snow', 'unknown'],
  ['name:Tux name:Rex dog', 'repeated'],
  ['Tux penguin snow please', 'extra'],
])('a pet from %j is %s', (line, expected) => {
  expect(read(line, PET)).toBe(expected);
});

test.each([
  [BATTLE, '', '|'],
  [BATTLE, 'barbaro', '|Bárbaro'],
  [BATTLE, 'Ana Lu paladin', 'Ana Lu|paladin'],
  [BATTLE, 'paladin Ana', 'Ana|paladin'],
  [BATTLE, 'nickname:paladin', 'paladin|'],
  [BATTLE, 'nickname:Ana paladin', 'Ana paladin|'],
  [BOARD, 'daily race last month', 'daily race|last month'],
  [BOARD, 'month pet', 'pet|month'],
  [BOARD, 'dai month', 'daily race|month'],
  [BOARD, 'd', 'notAChoice'],
])('other options, %#', (options, line, expected) => {
  expect(read(line, options)).toBe(expected);
});

test('any name reads back as it was written, even one made of choices and names of options', () => {
  const word = fc.constantFrom('dog', 'snow', 'Rex', 'coat:', 'a:b', "d'Or", '🐧', 'x,');
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), fc.constantFrom(...PET), (words, last) => {
      const name = words.join(' ');
      const line = writeOptions(new Map(Object.entries({ name, species: 'cat' })), PET, last);
      expect(read(line, PET)).toBe(`${name}|cat|`);
    }),
    { seed: 1 },
  );
});
