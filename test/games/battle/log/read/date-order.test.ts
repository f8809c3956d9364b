import { expect, test } from 'vitest';
import { reportOf, WIN } from '../logs.ts';

const logOf = (dates) => dates.map((date) => WIN.replace('05/01/2024', date)).join('');

test.each([
  ['days come first when nothing shows otherwise', ['2/3/2024', '4/5/2024'], '2024-03-02', '2024-05-04', 0],
  ['a later row shows that months do', ['2/3/2024', '2/21/2024', '3/4/2024'], '2024-02-03', '2024-03-04', 0],
  ["so it does in the assignment's format", ['02/03/2024', '02/21/2024'], '2024-02-03', '2024-02-21', 0],
  ['a year in front leaves no doubt', ['2024-03-02', '2/21/2024'], '2024-03-02', '2024-02-21', 0],
  ["the bot's rows stay day first", ['2/3/2024', '2/21/2024', '05/03/2024'], '2024-02-03', '2024-03-05', 0],
  [
    'nor do they outvote the rest',
    ['2/3/24', '2/21/24', '25/03/2024', '26/03/2024'],
    '2024-02-03',
    '2024-03-26',
    0,
  ],
  [
    'one slip among days first is a warning',
    ['2/3/2024', '21/3/2024', '3/22/2024'],
    '2024-03-02',
    '2024-03-21',
    1,
  ],
])('%s', async (_, dates, firstDate, lastDate, warnings) => {
  expect(await reportOf(logOf(dates))).toMatchObject({ firstDate, lastDate, warnings });
});

test.each([
  ['forwards', ['1/3/2024', '1/3/2024', '2/3/2024'], 3],
  ['backwards', ['3/3/2024', '2/3/2024', '1/3/2024'], 3],
  [
    "forwards with months first, and then in the bot's rows",
    ['1/9/24', '2/1/24', '2/21/24', '01/03/2024'],
    4,
  ],
  ['neither way, as in a sheet that was sorted by result', ['1/3/2024', '3/3/2024', '2/3/2024'], null],
])('the best streak of dates that run %s is that of the file, or none', async (_, dates, bestStreak) => {
  expect(await reportOf(logOf(dates))).toMatchObject({ bestStreak });
});
