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
