import { expect, test } from 'vitest';
import { isolate, isVisible, shorten } from '../../src/text/names.ts';

test.each(['', ' ', '\u3164', '\u2800\u200b', '\u0301', '\u{1d159}', '\u202e'])('%j is invisible', (name) => {
  expect(isVisible(name)).toBe(false);
});

test.each(['.', '\u3164a', '🐧', '明'])('%j is visible', (name) => {
  expect(isVisible(name)).toBe(true);
});

test.each([
  ['Zé', 'Zé'],
  ['שרה', '\u2068שרה\u2069'],
  ['ana\u202e', 'ana'],
  ['\u2069علي', '\u2068علي\u2069'],
])('%j cannot turn the rest of its line around', (name, isolated) => {
  expect(isolate(name)).toBe(isolated);
});

test.each([
  ['Maximiliana Albuquerque', 'Maximiliana Albuque…'],
  ['Just twenty letters.', 'Just twenty letters.'],
  ['🇧🇷'.repeat(12), '🇧🇷'.repeat(12)],
  ['Eighteen letters..👩‍🚀 and more', 'Eighteen letters..👩‍🚀…'],
])('%s is shortened between whole characters, if at all', (name, short) => {
  expect(shorten(name)).toBe(short);
});
