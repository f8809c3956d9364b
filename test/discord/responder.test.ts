import { beforeEach, expect, test, vi } from 'vitest';
import { Responder } from '../../src/discord/responder.ts';
import { DELIVERED, FAILED, limited, REFUSED } from '../support/link.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));

test.each([
  ['goes as an edit, then a follow-up', [], 'PATCH one at 0, POST two at 0'],
  [
    'waits out a limit and a failure',
    [limited(3000), FAILED],
    'PATCH one at 0, PATCH one at 3, PATCH one at 4, POST two at 4',
  ],
  [
    'gives way to an apology after four tries',
    [DELIVERED, FAILED, FAILED, FAILED, FAILED],
    'PATCH one at 0, POST two at 0, POST two at 1, POST two at 2, POST two at 3, POST Discord at 3',
  ],
  ['does not sit out a block of an hour', [limited(3_600_000)], 'PATCH one at 0, PATCH Discord at 0'],
  ['never uses a refused token again', [REFUSED], 'PATCH one at 0'],
])('a slow answer %s', async (_, outcomes, expected) => {
  const sent = [];
  async function send({ method, body }) {
    sent.push(`${method} ${body.content.split(' ')[0]} at ${Date.now() / 1000}`);
    return outcomes[sent.length - 1] ?? DELIVERED;
  }
  const to = { id: '1', token: 'token', applicationId: '2', language: 'en' };
  const messages = [{ content: 'one' }, { content: 'two' }];
  const done = new Responder({ send }).complete(to, 'private', messages);
  await vi.runAllTimersAsync();
  await done;
  expect(sent.join(', ')).toBe(expected);
});

test('an answer whose first try landed unseen counts as delivered, and is not taken for another copy', async () => {
  const outcomes = [FAILED, { ...REFUSED, code: 40_060 }];
  const logger = { error: vi.fn() };
  const responder = new Responder({ send: async () => outcomes.shift() }, logger);
  const outcome = responder.reply({ id: '1', token: 'token' }, { kind: 'public', message: {} });
  await vi.runAllTimersAsync();
  expect([await outcome, logger.error.mock.calls]).toEqual([DELIVERED, []]);
});
