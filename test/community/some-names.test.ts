import { expect, test } from 'vitest';
import { someNames } from '../../src/community/members/some-names.ts';

test('a list that names everybody counts nobody', () => {
  expect(someNames(['Ana', 'Bia'], 2, 'en')).toBe('Ana and Bia');
});

test.each([
  ['en', 'Ana, Bia, and 1,000 more'],
  ['pt-BR', 'Ana, Bia e mais 1.000'],
] as const)('in %s, a list counts those whom it leaves out', (language, written) => {
  expect(someNames(['Ana', 'Bia'], 1002, language)).toBe(written);
});
