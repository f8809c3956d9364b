import { expect, test } from 'vitest';
import { Chores } from '../src/chores.ts';

const endless = () => new Promise(() => undefined);

test('a user gets one at a time, and all users four', async () => {
  const chores = new Chores();
  for (const userId of ['1', '2', '3', '4']) void chores.run(userId, endless);
  await expect(chores.run('1', endless)).rejects.toMatchObject({ who: 'user' });
  await expect(chores.run('5', endless)).rejects.toMatchObject({ who: 'all' });
});

test('one that fails gives its place back', async () => {
  const chores = new Chores();
  await expect(chores.run('1', () => Promise.reject(new Error('Oops.')))).rejects.toThrow('Oops.');
  expect(await chores.run('1', async () => 'done')).toBe('done');
});
