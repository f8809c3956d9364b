import { beforeEach, expect, test, vi } from 'vitest';
import { SlowReplies } from '../../src/discord/slow-replies.ts';
import { answerText } from '../../src/discord/text/index.ts';
import { DELIVERED, pass, REFUSED } from '../support/link.ts';

beforeEach(() => void vi.useFakeTimers());

const { busy } = answerText.en;
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const succeeding = (ms) => () => after(ms).then(() => [{ content: 'done' }]);
const failing = (ms) => () => after(ms).then(() => Promise.reject(new Error('oops')));

function slowReplies({ deferral = DELIVERED, uploadMs = 0 } = {}) {
  const sent = [];
  const replies = new SlowReplies({
    reply: async (_, { kind, message }) => sent.push(`${kind} ${message.content}`),
    defer: async () => sent.push('defer') && deferral,
    edit: async (_, { content }) => sent.push(content),
    complete: (_, __, [{ content }]) => after(uploadMs).then(() => sent.push(content)),
  });
  const ask = (work, userId = '1', urgent?) =>
    void replies.send({ language: 'en' }, userId, { kind: 'public', work, urgent }, (error) => ({
      content: error.message,
    }));
  return { sent, replies, ask };
}

test.each([
  ['succeeds', succeeding(5000), {}, ['defer', 'done']],
  ['fails early', failing(700), {}, ['private oops']],
  ['fails late', failing(800), {}, ['defer', 'oops']],
  ['was refused its defer', succeeding(5000), { deferral: REFUSED }, ['defer']],
])('work that %s is answered to match', async (_, work, link, expected) => {
  const { sent, ask } = slowReplies(link);
  ask(work);
  await pass(6000);
  expect(sent).toEqual(expected);
});

test('a job keeps its place until its upload has ended', async () => {
  const { sent, ask } = slowReplies({ uploadMs: 9000 });
  for (const wait of [5000, 5000, 10_000]) {
    ask(succeeding(0));
    await pass(wait);
  }
  expect(sent).toEqual(['defer', `private ${busy.user}`, 'done', 'defer', 'done']);
});

test("only an urgent job goes ahead of other users' four", async () => {
  const { sent, ask } = slowReplies();
  for (const userId of ['1', '2', '3', '4', '5']) ask(succeeding(9000), userId);
  ask(succeeding(0), '6', true);
  await pass(500);
  expect(sent).toEqual([`private ${busy.all}`, 'defer', 'done']);
});

test.each([100, 2000])('a stop after %d ms answers whoever is waiting, once', async (ms) => {
  const { sent, ask, replies } = slowReplies();
  ask(failing(5000));
  await pass(ms);
  await replies.interrupt();
  await pass(6000);
  expect(sent).toEqual(['defer', expect.stringContaining('restarting')]);
});

test('work that a stop makes fail at once gets no second answer', async () => {
  const { sent, ask, replies } = slowReplies();
  ask(failing(100));
  await replies.interrupt();
  await pass(6000);
  expect(sent).toEqual(['defer', expect.stringContaining('restarting')]);
});
