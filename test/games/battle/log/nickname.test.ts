import { writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findLog, newLog } from '../../../../src/games/battle/log/folder.ts';
import { NicknameError, nicknameFault, parseNickname } from '../../../../src/games/battle/log/nickname.ts';
import { tempFolder } from '../../../support/folder.ts';

describe('a nickname', () => {
  test.each([
    'a',
    'a'.repeat(32),
    '𠮷'.repeat(32),
    'Zé do Caixão',
    'किरण',
    'Юля',
    '007',
    '-a_b.c',
    'console',
    'com10',
    'a.con',
  ])('may be %j', (nickname) => {
    expect(parseNickname(nickname)).toBe(nickname);
  });

  test.each(
    Object.entries({
      length: ['', '  ', 'a'.repeat(33)],
      characters: [
        'a/b',
        'a\\b',
        'c:a',
        '=1',
        '+1',
        '@ana',
        'a;b',
        'a\nb',
        'a\0',
        '🙂',
        '\u0301a',
        'a\u200bb',
        '\u3164',
        'a\ufe0f',
      ],
      dot: ['.a', 'a.', '..', 'a. '],
      device: ['con', 'NUL', 'Com1', 'lpt9', 'aux.txt', 'prn .a', 'ｃｏｎ'],
    }).flatMap(([fault, all]) => all.map((typed) => [typed, fault])),
  )('may not be %j (%s)', (typed, fault) => {
    expect(() => parseNickname(typed)).toThrow(new NicknameError(fault));
  });

  test('is trimmed and composed before it is measured', () => {
    expect(parseNickname(` ${'e\u0301'.repeat(32)} `)).toBe('é'.repeat(32));
  });

  test('names a file directly in the folder, within the 255 bytes that file systems allow', () => {
    const folder = resolve('logs');
    const unit = fc.constantFrom('.', '..', '/', '\\', '／', '‥', ' ', 'a', 'ᾂ', '각', '𠮷', '𠮷'.repeat(31));
    const accepted = fc.string({ unit, maxLength: 4 }).filter((typed) => !nicknameFault(typed));
    fc.assert(
      fc.property(accepted, (nickname) => {
        const { path } = newLog(folder, nickname);
        expect([dirname(path), basename(path)]).toEqual([folder, `${nickname}.csv`]);
        expect(Buffer.byteLength(basename(path))).toBeLessThanOrEqual(255);
      }),
    );
  });
});

describe('finding a log', () => {
  test.each([
    ['Ana.csv', 'aNA'],
    ['Ana.CSV', 'Ana'],
    ['Jose\u0301.csv', 'JOSÉ'],
    ['Straße.csv', 'STRASSE'],
    ['Οδός.csv', 'ΟΔΌΣ'],
    ['ana.csv', 'ａｎａ'],
  ])('%s is the log of %s', (name, nickname) => {
    const folder = tempFolder();
    writeFileSync(join(folder, name), '');
    expect(findLog(folder, nickname)).toEqual({
      nickname: name.slice(0, -4).normalize(),
      path: join(folder, name),
    });
  });

  test('an accent makes another nickname', () => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'José.csv'), '');
    expect(findLog(folder, 'Jose')).toBeUndefined();
  });

  test('a folder that does not exist has no logs', () => {
    expect(findLog(join(tempFolder(), 'missing'), 'ana')).toBeUndefined();
  });
});

test('a very long input is refused before it is normalised', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => normalize.mockRestore());
  const typed = `a${'\u0316\u0301'.repeat(3000)}`;
  expect(() => parseNickname(typed)).toThrow('length');
  expect(normalize.mock.contexts).not.toContain(typed);
});
