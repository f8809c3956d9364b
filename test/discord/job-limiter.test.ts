import { expect, test } from 'vitest';
import { JobLimiter } from '../../src/discord/job-limiter.ts';

const endless = () => new Promise(() => undefined);

test('a user gets one at a time, and all users four', async () => {
  const jobs = new JobLimiter();
  for (const userId of ['1', '2', '3', '4']) void jobs.run(userId, endless);
  await expect(jobs.run('1', endless)).rejects.toMatchObject({ who: 'user' });
  await expect(jobs.run('5', endless)).rejects.toMatchObject({ who: 'all' });
});

test('one that fails gives its place back', async () => {
  const jobs = new JobLimiter();
  await expect(jobs.run('1', () => Promise.reject(new Error('Oops.')))).rejects.toThrow('Oops.');
  expect(await jobs.run('1', async () => 'done')).toBe('done');
});
