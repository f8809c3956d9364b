import { expect, test } from 'vitest';
import { skipMinutes } from '../../support/clock.ts';
import { fakeLink, limited, pass } from '../../support/link.ts';
import { CLEAR_ROAD, circuit, finishWith } from './circuit.ts';

async function grandPrix(track = circuit(), where = {}) {
  const link = fakeLink();
  const reply = track.ask('opener', { action: 'gp', ...where });
  link.send(reply);
  await pass(0);
  const press = { detail: reply.message.rows[0][0].id.detail };
  return {
    ...track,
    link,
    join: (userId) => track.drive(userId, 'grandPrix', { action: 'join', press }),
    async click(action, userId = 'opener') {
      link.send(track.ask(userId, { action, press }));
      await pass(0);
    },
    text: () => link.showing.embeds[0].description,
    actions: () => link.showing.rows[0].map(({ id }) => id.action),
  };
}

test('entrants get one private try on one road, and the podium comes with the last finish after the close', async () => {
  const { join, click, text, actions, link, storage } = await grandPrix();
  const [ana, bia] = [await join('ana'), await join('bia')];
  expect([ana.reply.kind, ana.state.traffic]).toEqual(['private', bia.state.traffic]);
  await finishWith(ana, 300);
  await expect(join('ana')).rejects.toThrow('one try');
  await expect(click('close', 'ana')).rejects.toThrow('Only whoever opened');
  await click('close');
  await expect(join('caio')).rejects.toThrow('closed');
  expect([actions(), text()]).toEqual([
    ['standings'],
    expect.stringMatching(/🥇 ana · \*\*300.*bia · on the grid/s),
  ]);
  await finishWith(bia, 800);
  await pass(3500);
  expect([actions(), text()]).toEqual([['gp'], expect.stringMatching(/\*\*bia\*\* wins.*🥇 bia.*🥈 ana/s)]);
  expect([link.showing.picture().subarray(1, 4).toString(), storage.database.count('scores')]).toEqual([
    'PNG',
    0,
  ]);
});

test.each([
  ['quick', 'slow'],
  ['slow', 'quick'],
])('of two equal scores the quicker wins, when %s joined before %s', async (...names) => {
  const { join, click, text } = await grandPrix();
  const drivers = {};
  for (const name of names) drivers[name] = await join(name);
  await drivers.slow.press('go');
  await drivers.slow.press('pause');
  await pass(700);
  for (const name of names) await finishWith(drivers[name], 400);
  await click('close');
  expect(text()).toContain('**quick** wins');
});

test('each one has a road of its own, in the same server and the same channel too', async () => {
  const track = circuit();
  const roads = new Set();
  for (let race = 0; race < 3; race++) {
    const { join, click } = await grandPrix(track);
    const ana = await join('ana');
    roads.add(JSON.stringify(ana.state.traffic));
    await finishWith(ana, 100);
    await click('close');
  }
  expect(roads.size).toBe(3);
});

test('a finish gives the place so far, and someone to chase', async () => {
  const { join } = await grandPrix();
  const [ana, bia, caio] = [await join('ana'), await join('bia'), await join('caio')];
  expect((await finishWith(ana, 800)).text).toContain('So far: Place **1** of 3 · nobody is ahead');
  expect((await finishWith(bia, 300)).text).toContain('Place **2** of 3 · 500 points behind ana');
  expect((await finishWith(caio, 0)).text).not.toContain('Place');
});

test('thirty drivers keep their pace, and the card stays within its limits on edits and length', async () => {
  const { join, link, text } = await grandPrix();
  const drivers = [];
  for (let number = 10; number < 42; number++) drivers.push(await join(`${number}${'*'.repeat(30)}`));
  for (const driver of drivers) {
    await driver.press('go');
    driver.rig({ ...CLEAR_ROAD, score: 10_000 });
    await driver.press('go');
  }
  await pass(20_050);
  expect(new Set(drivers.map(({ state }) => state.ticks))).toEqual(new Set([20]));
  const gaps = link.edits.slice(1).map(({ at }, index) => at - link.edits[index].at);
  expect([gaps.length >= 5, Math.min(...gaps) >= 3000]).toEqual([true, true]);
  expect([text().length < 4096, text().includes('and 2 more')]).toEqual([true, true]);
});

test.each([
  [1000, 4],
  [5000, 20],
])(
  'entry closes after 10 minutes, and at %d ms a tick the open races end %d later',
  async (tickMs, minutes) => {
    const { join, click, text, actions } = await grandPrix(circuit({ tickMs }));
    const [ana] = [await join('ana'), await join('absent')];
    await ana.press('go');
    ana.rig({ score: 600 });
    skipMinutes(10 + minutes - 0.1);
    await click('standings');
    expect(actions()).toEqual(['standings']);
    skipMinutes(0.1);
    await click('standings');
    expect([actions(), ana.state.end, text().includes('absent')]).toEqual([['gp'], 'stopped', false]);
    expect(text()).toContain('🥇 ana · **600**');
  },
);

test('stopping before the road is shown spends no try, and nobody waits for it', async () => {
  const { join, click, text } = await grandPrix();
  await (await join('ana')).press('stop');
  await (await join('ana')).press('stop');
  await click('close');
  expect(text()).toContain('Nobody scored');
});

test('asking again in the channel shows the same one, and only the newest card keeps the standings', async () => {
  const first = await grandPrix();
  const [second, elsewhere] = [await grandPrix(first), await grandPrix(first, { channelId: 'other' })];
  await first.join('ana');
  await pass(1000);
  expect(first.link.showing.content).toContain('newer card');
  await first.click('standings');
  await first.join('bia');
  await pass(4000);
  expect(
    [first, second, elsewhere].map(({ text }) =>
      text()
        .match(/ana|bia/g)
        ?.join(),
    ),
  ).toEqual(['ana', 'ana,bia', undefined]);
});

test('joining while driving another shows that race, says so, and enters nothing', async () => {
  const first = await grandPrix();
  const second = await grandPrix(first, { channelId: 'other' });
  const { traffic } = (await first.join('ana')).state;
  expect((await first.join('ana')).text).not.toContain('have not joined');
  const shown = await second.join('ana');
  expect([shown.state.traffic, shown.text]).toEqual([traffic, expect.stringContaining('have not joined')]);
  await second.click('standings');
  expect(second.text()).not.toContain('ana');
});

test('a banned or erased entrant is not waited for, and the places close up', async () => {
  const { join, click, text, storage, f1 } = await grandPrix();
  await finishWith(await join('erased'), 900);
  await finishWith(await join('ana'), 100);
  await join('troll');
  await click('close');
  storage.members.ban({ userId: 'troll', guildId: 'home' });
  for (const userId of ['erased', 'opener']) f1.personalData.erase(userId);
  await pass(4000);
  expect(text()).toMatch(/^🏆 \*\*ana\*\* wins!\n\n🥇 ana[^\n]*\n\n-# Opened by a former player$/);
});

test('a podium that had to wait leaves out someone who was erased meanwhile', async () => {
  const { join, click, text, link, f1 } = await grandPrix();
  const [erased, ana] = [await join('erased'), await join('ana')];
  await click('close');
  link.fate = () => ({ outcome: limited(10_000) });
  await finishWith(erased, 900);
  await finishWith(ana, 100);
  await pass(2000);
  link.fate = () => ({});
  f1.personalData.erase('erased');
  await pass(10_000);
  expect(text()).toContain('**ana** wins');
});

test.each(['directMessage', 'groupChat', 'guestServer', 'mutedServer'])(
  'it is refused in a %s',
  async (place) => {
    await expect(grandPrix(circuit(), { place })).rejects.toThrow('only in a server');
  },
);
