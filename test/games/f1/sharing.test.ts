import { expect, test } from 'vitest';
import { DELIVERED, FAILED, fakeLink, pass, REFUSED } from '../../support/link.ts';
import { actionsOf, circuit, finishWith } from './circuit.ts';

/** Ana has a ranked finish, and `share` presses its button. */
async function finished() {
  const track = circuit();
  const ana = await finishWith(await track.enter('daily', 'ana'), 4000);
  const press = { detail: ana.session().id };
  async function share(fate = {}, where = {}) {
    const reply = track.ask('ana', { action: 'share', press, ...where });
    Object.assign(fakeLink(), { fate: () => fate }).send(reply);
    await pass(0);
    return reply;
  }
  return { ...track, ana, share };
}

test("a share is public, and has the strip, the share of the best, the streak and anybody's button", async () => {
  const { ana, share } = await finished();
  const [strip] = /[🟩🟨🟥]{12}/u.exec(ana.text);
  const [percent] = /\*\*\d+%\*\*/.exec(ana.text);
  const { kind, message } = await share();
  expect(kind).toBe('public');
  expect(message).toEqual({
    embeds: [
      expect.objectContaining({
        author: { name: 'ana' },
        description: `${strip}\n${percent} of the best · 🔥 Streak **1**`,
      }),
    ],
    rows: [[expect.objectContaining({ id: { command: 'f1', action: 'start', detail: 'daily' } })]],
  });
});

test('a finish is shared once, even after some practice', async () => {
  const { enter, share } = await finished();
  await finishWith(await enter('daily', 'ana'), 9000);
  await share();
  await expect(share()).rejects.toThrow('already');
});

test('asking for the daily again offers Share until the finish has been shared', async () => {
  const { enter, share } = await finished();
  const offers = async () => actionsOf((await enter('daily', 'ana')).link.showing);
  expect(await offers()).toContain('share');
  await share();
  expect(await offers()).not.toContain('share');
});

test.each([
  ['failed', FAILED],
  ['was refused', REFUSED],
  ['AutoMod made private', { ...DELIVERED, madePrivate: true }],
])('a share that %s can be made again', async (_, outcome) => {
  const { share } = await finished();
  await share({ outcome });
  expect((await share()).kind).toBe('public');
});

test('a double click posts once, and does not say that a share has arrived before it has', async () => {
  const { share } = await finished();
  await share({ answerMs: 1000 });
  await expect(share()).rejects.toThrow('on its way');
});

test('a share that is confirmed after an erasure stores nothing of its driver', async () => {
  const { share, current } = await finished();
  await share({ answerMs: 1000 });
  current().personalData.erase('ana');
  await pass(1000);
  expect(current().daily.records.of('ana')).toBeUndefined();
});

test('where every answer is private, Share says that it cannot work', async () => {
  await expect((await finished()).share({}, { place: 'mutedServer' })).rejects.toThrow('cannot work here');
});
