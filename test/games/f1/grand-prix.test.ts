import { expect, test } from 'vitest';
import { ALL_TIME } from '../../../src/community/boards/board.ts';
import { GRAND_PRIX_BOARD } from '../../../src/games/f1/boards.ts';
import { skipMinutes } from '../../support/clock.ts';
import { FAILED, fakeLink, limited, pass, REFUSED } from '../../support/link.ts';
import { CLEAR_ROAD, circuit, finishWith, grandPrix } from './circuit.ts';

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
    ['drive', 'standings'],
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
  const { join, link, text, f1, press } = await grandPrix();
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
  expect(gaps.length).toBeGreaterThanOrEqual(5);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3000);
  expect(text()).toContain('and 26 more');
  const details = f1.organiser.details({ userId: `41${'*'.repeat(30)}`, language: 'en', press }).embeds[0]
    .description;
  expect(details).toMatch(/and 2 more\n.*32.* 41/);
  expect(details.length).toBeLessThan(4096);
});

test.each([
  [1000, 4],
  [5000, 20],
])(
  'entry closes after 10 minutes, and at %d ms a tick the open races end %d later',
  async (tickMs, minutes) => {
    const { join, click, text, actions } = await grandPrix(circuit({ tickMs }));
    const [ana, absent] = [await join('ana'), await join('absent')];
    await ana.press('go');
    ana.rig({ score: 600 });
    skipMinutes(10 + minutes - 0.1);
    await click('standings');
    expect(actions()).toEqual(['drive', 'standings']);
    skipMinutes(0.1);
    await click('standings');
    expect([actions(), ana.state.end, text().includes('absent')]).toEqual([['gp'], 'stopped', false]);
    expect(text()).toContain('🥇 ana · **600**');
    expect(absent.text).toContain('ended before you started');
    await ana.press('go');
    expect(ana.text).toContain('Time ran out');
  },
);

test('stopping before the road is shown spends no try, and nobody waits for it', async () => {
  const { join, click, text } = await grandPrix();
  await (await join('ana')).press('stop');
  await (await join('ana')).press('stop');
  await click('close');
  expect(text()).toContain('Nobody scored');
});

test('stopping before the road is shown promises another try only while entry is open', async () => {
  const { join, click } = await grandPrix();
  const [ana, bia] = [await join('ana'), await join('bia')];
  await ana.press('stop');
  expect(ana.text).toContain('you keep your try');
  await click('close');
  await bia.press('stop');
  expect(bia.text).toContain('You have left this Grand Prix');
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
  expect(text()).toMatch(/^🏆 \*\*ana\*\* wins!\n🥇 ana[^\n]*\n-# A race counts for the cup when 3/);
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

/** Runs a whole Grand Prix, in which each driver stops with this score. */
async function race(track, scores) {
  const opened = await grandPrix(track);
  for (const [userId, score] of Object.entries(scores)) await finishWith(await opened.join(userId), score);
  await opened.click('close');
  return opened;
}

const cup = ({ storage }, span) =>
  Object.fromEntries(
    storage.scores.top(GRAND_PRIX_BOARD, span, 'home').map(({ userId, score }) => [userId, score]),
  );

test("with three scorers it gives points, and its podium names the day's leader", async () => {
  const track = circuit();
  await race(track, { ana: 300, bia: 200, caio: 100, dora: 0 });
  await race(track, { caio: 900, dora: 800, bia: 0 });
  const { text } = await race(track, { bia: 300, caio: 200, ana: 100 });
  for (const span of ['2026-03-01', '2026-03', ALL_TIME])
    expect(cup(track, span)).toEqual({ bia: 43, ana: 40, caio: 33 });
  expect(text()).toContain("bia leads the day's cup with 43 points");
});

test('someone who is banned at the podium takes no points from the others, and has their own back after the ban', async () => {
  const track = await grandPrix();
  const ana = { userId: 'ana', guildId: 'home' };
  for (const [userId, score] of Object.entries({ ana: 400, bia: 300, caio: 200, dora: 100 }))
    await finishWith(await track.join(userId), score);
  track.storage.members.ban(ana);
  await track.click('close');
  expect(cup(track, ALL_TIME)).toEqual({ bia: 25, caio: 18, dora: 15 });
  track.storage.members.unban(ana);
  expect(cup(track, ALL_TIME)).toEqual({ ana: 25, bia: 25, caio: 18, dora: 15 });
});

test("only a player's first five of a day count outside all time", async () => {
  const track = circuit();
  for (let number = 0; number < 6; number++) await race(track, { ana: 300, bia: 200, caio: 100 });
  expect(cup(track, '2026-03-01').ana).toBe(125);
  expect(cup(track, ALL_TIME).ana).toBe(150);
});

test('one new message names the winner, however often the podium is looked at', async () => {
  const { link, click } = await race(circuit(), { ana: 100, bia: 300 });
  await pass(2000);
  await click('standings');
  await pass(5000);
  expect(link.followUps.map(({ content }) => content)).toEqual([
    '🏆 **bia** wins the Grand Prix with 300 points!',
  ]);
});

test('the winner is named even if the card has been deleted', async () => {
  const { join, link } = await grandPrix();
  link.fate = () => ({ outcome: REFUSED });
  await finishWith(await join('ana'), 100);
  await pass(11 * 60_000);
  expect(link.followUps.map(({ content }) => content)).toEqual([expect.stringContaining('**ana** wins')]);
});

test('a card that Discord acknowledges only after its timeout still gets its podium', async () => {
  const { ask, drive } = circuit();
  const link = fakeLink();
  link.fate = ({ timed }) => (timed ? {} : { answerMs: 5500 });
  const reply = ask('opener', { action: 'gp' });
  link.send(reply);
  await pass(6000);
  const press = { detail: reply.message.rows[0][0].id.detail };
  await finishWith(await drive('ana', 'grandPrix', { action: 'join', press }), 100);
  await pass(11 * 60_000);
  expect(link.showing.embeds[0].description).toContain('**ana** wins');
});

test('the last driver home is given a final place', async () => {
  const { join, click } = await grandPrix();
  const [ana, bia] = [await join('ana'), await join('bia')];
  await click('close');
  expect((await finishWith(ana, 100)).text).toContain('So far');
  expect((await finishWith(bia, 200)).text).toContain('Final: Place **1** of 2');
});

test('of two equal scores, the one who got further wins', async () => {
  const { join, click, text } = await grandPrix();
  await finishWith(await join('quick'), 400);
  const far = await join('far');
  await far.press('go');
  await pass(2500);
  await finishWith(far, 400);
  await click('close');
  expect(text()).toContain('**far** wins');
});

test('a member with Manage Server can close its entry', async () => {
  const { join, click, actions } = await grandPrix();
  await join('ana');
  await click('close', 'moderator', { canManageServer: true });
  expect(actions()).toEqual(['drive', 'standings']);
});

test('an account that was erased today cannot join', async () => {
  const { join, storage } = await grandPrix();
  storage.erasedToday.add('ana');
  await expect(join('ana')).rejects.toThrow('unranked until midnight');
});

test('it is found again after its entry has closed, and a new one opens only after its podium', async () => {
  const first = await grandPrix();
  const ana = await first.join('ana');
  await first.click('close');
  expect((await grandPrix(first)).text()).toMatch(/Entry is closed.*ana/s);
  await finishWith(ana, 100);
  expect((await grandPrix(first)).actions()).toContain('join');
});

test('its card catches up by itself after two minutes of failed edits', async () => {
  const { join, click, link, text } = await grandPrix();
  const ana = await join('ana');
  await click('close');
  link.fate = () => ({ outcome: FAILED });
  await finishWith(ana, 100);
  await pass(120_000);
  link.fate = () => ({});
  await pass(3500);
  expect(text()).toContain('**ana** wins');
});

test('a race that Discord has slowed, and that is still running four minutes after the close, has until ten', async () => {
  const { join, click, actions } = await grandPrix();
  const [slowed, paused, late] = [await join('slowed'), await join('paused'), await join('late')];
  await click('close');
  skipMinutes(3.8);
  for (const driver of [slowed, paused]) driver.edits({ outcome: limited(10_000) });
  for (const driver of [slowed, paused, late]) {
    driver.rig(CLEAR_ROAD);
    await driver.press('go');
  }
  await pass(9000);
  await paused.press('pause');
  await pass(3500);
  expect({ paused: paused.state.end, late: late.state.end }).toEqual({ paused: 'stopped', late: 'stopped' });
  await slowed.press('pause');
  skipMinutes(5.9);
  await click('standings');
  expect(slowed.state.end).toBeNull();
  skipMinutes(0.1);
  await click('standings');
  expect(actions()).toEqual(['gp']);
});

test('when time runs out, a crowd of open races is ended a few at a time', async () => {
  const { join, click, actions } = await grandPrix();
  const drivers = [];
  for (let number = 0; number < 45; number++) drivers.push(await join(`driver ${number}`));
  await click('close');
  skipMinutes(4);
  await pass(500);
  expect(drivers.filter((driver) => driver.saved().race.end)).toHaveLength(20);
  await pass(5000);
  expect(actions()).toEqual(['gp']);
});

test('an entrant who has lost their message gets their race back after the close, and nobody else does', async () => {
  const { join, click, drive, press } = await grandPrix();
  const { traffic } = (await join('ana')).state;
  await click('close');
  const myRace = (userId) => drive(userId, 'grandPrix', { action: 'drive', press });
  expect((await myRace('ana')).state).toMatchObject({ traffic, end: null });
  await expect(myRace('bia')).rejects.toThrow('closed');
});
