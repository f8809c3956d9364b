import { expect, test } from 'vitest';
import { ALL_TIME } from '../../../src/community/boards/board.ts';
import { relativeTime } from '../../../src/discord/markdown.ts';
import { GRAND_PRIX_BOARD } from '../../../src/games/f1/boards.ts';
import { deleteExpiredDocuments } from '../../../src/storage/documents.ts';
import { skipMinutes } from '../../support/clock.ts';
import { FAILED, fakeLink, limited, pass, REFUSED } from '../../support/link.ts';
import { STRAIGHT_ROAD } from '../../support/sprint.ts';
import { circuit, detailOf, finishWith, follow, grandPrix, setOff } from './circuit.ts';

test('entrants get one private try on one road, and the podium comes with the last finish after the close', async () => {
  const { join, click, text, actions, link, storage } = await grandPrix();
  const [ana, bia] = [await join('ana'), await join('bia')];
  expect([ana.reply.kind, ana.session().road]).toEqual(['private', bia.session().road]);
  await finishWith(ana, 3000);
  await expect(join('ana')).rejects.toThrow('one try');
  await expect(click('close', 'ana')).rejects.toThrow('Only whoever opened');
  await click('close');
  await expect(join('caio')).rejects.toThrow('closed');
  expect([actions(), text()]).toEqual([
    ['drive', 'standings'],
    expect.stringMatching(/🥇 ana · \*\*3,000.*bia · on the grid/s),
  ]);
  await finishWith(bia, 8000);
  await pass(3500);
  expect([actions(), text()]).toEqual([['gp'], expect.stringMatching(/\*\*bia\*\* wins.*🥇 bia.*🥈 ana/s)]);
  expect([link.showing.picture.draw().subarray(1, 4).toString(), storage.database.count('scores')]).toEqual([
    'PNG',
    0,
  ]);
});

test('each one has a road of its own, in the same server and the same channel too', async () => {
  const track = circuit();
  const roads = new Set();
  for (let race = 0; race < 3; race++) {
    const { join, click } = await grandPrix(track);
    const ana = await join('ana');
    roads.add(JSON.stringify(ana.session().road));
    await finishWith(ana, 1500);
    await click('close');
    await pass(500);
  }
  expect(roads.size).toBe(3);
});

test('a finish gives the place so far, and someone to chase', async () => {
  const { join } = await grandPrix();
  const [ana, bia] = [await join('ana'), await join('bia'), await join('caio')];
  expect((await finishWith(ana, 8000)).text).toContain('So far: Place **1** of 3 · nobody is ahead');
  expect((await finishWith(bia, 3000)).text).toContain('Place **2** of 3 · 5,000 points behind ana');
});

test("a driver's own card says that the flag has a time, and gives it from their first press after the close", async () => {
  const { join, click } = await grandPrix();
  const ana = await join('ana');
  expect(ana.text).toContain('The flag falls 4 min after entry closes.');
  await click('close');
  await ana.press('gap');
  expect(ana.text).toContain(`The flag falls <t:${Math.ceil(Date.now() / 1000) + 240}:R>.`);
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
  const { road } = (await first.join('ana')).session();
  expect((await first.join('ana')).text).not.toContain('have not joined');
  const shown = await second.join('ana');
  expect([shown.session().road, shown.text]).toEqual([road, expect.stringContaining('have not joined')]);
  await second.click('standings');
  expect(second.text()).not.toContain('ana');
});

test('a banned or erased entrant is not waited for, and the places close up', async () => {
  const { join, click, text, storage, current } = await grandPrix();
  await finishWith(await join('erased'), 9000);
  await finishWith(await join('ana'), 1500);
  await join('troll');
  await click('close');
  storage.members.ban({ userId: 'troll', guildId: 'home' });
  for (const userId of ['erased', 'opener']) current().personalData.erase(userId);
  await pass(4000);
  expect(text()).toMatch(/^🏆 \*\*ana\*\* wins!\n🥇 ana[^\n]*\n-# A race counts for the cup when 3/);
});

test('a podium that had to wait leaves out someone who was erased meanwhile', async () => {
  const { join, click, text, link, current } = await grandPrix();
  const [erased, ana] = [await join('erased'), await join('ana')];
  await click('close');
  link.fate = () => ({ outcome: limited(10_000) });
  await finishWith(erased, 9000);
  await finishWith(ana, 1500);
  await pass(2000);
  link.fate = () => ({});
  current().personalData.erase('erased');
  await pass(10_000);
  expect(text()).toContain('**ana** wins');
});

test.each(['directMessage', 'groupChat', 'guestServer', 'mutedServer'])(
  'it is refused in a %s',
  async (place) => {
    await expect(grandPrix(circuit(), { place })).rejects.toThrow('only in a server');
  },
);

test('its refusal outside a server names the mode of the daily, without which a classic race starts', async () => {
  await expect(grandPrix(circuit(), { place: 'directMessage' })).rejects.toThrow(
    '`/f1 start mode:Daily race`',
  );
});

/** Runs a whole Grand Prix, in which each driver finishes with this score. */
async function race(track, scores) {
  const opened = await grandPrix(track);
  for (const [userId, score] of Object.entries(scores)) await finishWith(await opened.join(userId), score);
  await opened.click('close');
  await pass(500);
  return opened;
}

const cup = ({ storage }, span) =>
  Object.fromEntries(
    storage.scores.top(GRAND_PRIX_BOARD, span, 'home').map(({ userId, score }) => [userId, score]),
  );

test("with three scorers it gives points, and its podium names the day's leader", async () => {
  const track = circuit();
  await race(track, { ana: 3000, bia: 2000, caio: 1500 });
  await race(track, { caio: 9000, dora: 8000 });
  const { text } = await race(track, { bia: 3000, caio: 2000, ana: 1500 });
  for (const span of ['2026-03-01', '2026-03', ALL_TIME])
    expect(cup(track, span)).toEqual({ bia: 43, ana: 40, caio: 33 });
  expect(text()).toContain("bia leads the day's cup with 43 points");
});

test('someone who is banned at the podium takes no points from the others, and has their own back after the ban', async () => {
  const track = await grandPrix();
  const ana = { userId: 'ana', guildId: 'home' };
  for (const [userId, score] of Object.entries({ ana: 4000, bia: 3000, caio: 2000, dora: 1500 }))
    await finishWith(await track.join(userId), score);
  track.storage.members.ban(ana);
  await track.click('close');
  expect(cup(track, ALL_TIME)).toEqual({ bia: 25, caio: 18, dora: 15 });
  track.storage.members.unban(ana);
  expect(cup(track, ALL_TIME)).toEqual({ ana: 25, bia: 25, caio: 18, dora: 15 });
});

test("only a player's first five of a day count outside all time", async () => {
  const track = circuit();
  for (let number = 0; number < 6; number++) await race(track, { ana: 3000, bia: 2000, caio: 1500 });
  expect(cup(track, '2026-03-01').ana).toBe(125);
  expect(cup(track, ALL_TIME).ana).toBe(150);
});

test('one new message names the winner, however often the podium is looked at', async () => {
  const { link, click } = await race(circuit(), { ana: 1500, bia: 3000 });
  await pass(2000);
  await click('standings');
  await pass(5000);
  expect(link.followUps.map(({ content }) => content)).toEqual([
    '🏆 **bia** wins the Grand Prix with 3,000 points!',
  ]);
});

test('the winner is named even if the card has been deleted', async () => {
  const { join, link } = await grandPrix();
  link.fate = () => ({ outcome: REFUSED });
  await finishWith(await join('ana'), 1500);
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
  await finishWith(await drive('ana', 'grandPrixes', { action: 'join', press }), 1500);
  await pass(11 * 60_000);
  expect(link.showing.embeds[0].description).toContain('**ana** wins');
});

test('the last driver home is given a final place', async () => {
  const { join, click } = await grandPrix();
  const [ana, bia] = [await join('ana'), await join('bia')];
  await click('close');
  expect((await finishWith(ana, 1500)).text).toContain('So far');
  expect((await finishWith(bia, 2000)).text).toContain('Final: Place **1** of 2');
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
  await expect(join('ana')).rejects.toThrow('was erased');
});

test('an erasure just before midnight buys no second try after it, and bars no later Grand Prix', async () => {
  const track = await grandPrix(circuit({ now: '2026-03-01T23:57:00Z' }));
  await finishWith(await track.join('ana'), 3000);
  track.current().personalData.erase('ana');
  track.storage.erasedToday.add('ana');
  skipMinutes(5);
  Array.from(deleteExpiredDocuments(track.storage.database));
  await expect(track.join('ana')).rejects.toThrow('was erased');
  expect((await (await grandPrix(track, { channelId: 'other' })).join('ana')).text).toContain('Ranked');
});

test('its card catches up by itself after two minutes of failed edits', async () => {
  const { join, click, link, text } = await grandPrix();
  const ana = await join('ana');
  await click('close');
  link.fate = () => ({ outcome: FAILED });
  await finishWith(ana, 1500);
  await pass(120_000);
  link.fate = () => ({});
  await pass(3500);
  expect(text()).toContain('**ana** wins');
});

test('an entrant who has lost their message gets their race back after the close, and nobody else does', async () => {
  const { join, click, drive, press } = await grandPrix();
  const { road } = (await join('ana')).session();
  await click('close');
  const myRace = (userId) => drive(userId, 'grandPrixes', { action: 'drive', press });
  expect((await myRace('ana')).session()).toMatchObject({ road, line: [] });
  await expect(myRace('bia')).rejects.toThrow('closed');
});

test('equal scores share the win, its medal and its points, and are listed in the order in which they finished', async () => {
  const track = await grandPrix();
  const [ana, bia, caio] = [await track.join('ana'), await track.join('bia'), await track.join('caio')];
  for (const [driver, score] of [
    [caio, 1500],
    [bia, 4000],
    [ana, 4000],
  ])
    await finishWith(driver, score);
  await track.click('close');
  await pass(500);
  expect(track.text().split('\n')).toEqual([
    '🏆 Photo finish: **2 winners!**',
    '🥇 bia · **4,000**',
    '🥇 ana · **4,000**',
    '🥉 caio · **1,500**',
    expect.stringMatching(/^👑 (ana and bia|bia and ana) lead the day's cup with 25 points$/),
  ]);
  expect(cup(track, ALL_TIME)).toEqual({ ana: 25, bia: 25, caio: 15 });
  expect(track.link.followUps[0].content).toContain('**bia and ana** win the Grand Prix together');
});

test("thirty drivers' presses edit no track, and the card stays within its limits on edits and length", async () => {
  const { join, link, text, current, press } = await grandPrix();
  const drivers = [];
  for (let number = 10; number < 42; number++) drivers.push(await join(`${number}${'*'.repeat(30)}`));
  for (const driver of drivers) driver.rig({ road: STRAIGHT_ROAD });
  for (let wave = 0; wave < 10; wave++) {
    for (const driver of drivers) await follow(driver, [driver === drivers.at(-1) ? 1 + 6 * (wave % 2) : 4]);
    await pass(2000);
  }
  expect(drivers.flatMap((driver) => driver.link.edits)).toEqual([]);
  const gaps = link.edits.slice(1).map(({ at }, index) => at - link.edits[index].at);
  expect(gaps.length).toBeGreaterThanOrEqual(5);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(3000);
  expect(text()).toMatch(/\d+\/12\n… and 26 more/);
  const reader = { userId: `41${'*'.repeat(30)}`, language: 'en', press };
  const details = current().organiser.details(reader).embeds[0].description;
  expect(details).toMatch(/and 2 more\n.*32.* 41/);
  expect(details.length).toBeLessThan(4096);
});

/** One with entry closed, and Ana out on the road with 600 points. */
async function closedWithAnaOut() {
  const track = await grandPrix();
  const ana = await setOff(await track.join('ana'));
  await track.click('close');
  return { ...track, ana };
}

async function wait(minutes) {
  skipMinutes(minutes);
  await pass(500);
}

test('entry closes after 10 minutes, and the open races end 4 minutes later with the score that they have', async () => {
  const { join, click, text, actions } = await grandPrix();
  const [ana, absent] = [await join('ana'), await join('absent')];
  await setOff(ana);
  skipMinutes(10);
  await expect(join('late')).rejects.toThrow('closed');
  for (const minutes of [0, 3.9]) await wait(minutes);
  await click('standings');
  expect(actions()).toEqual(['drive', 'standings']);
  await wait(0.1);
  await click('standings');
  expect(text()).toMatch(/🥇 ana · \*\*600\*\*\n-#/);
  for (const driver of [ana, absent]) await driver.press('gap');
  expect(ana.session().line).toHaveLength(1);
  expect(ana.text).toMatch(/Time ran out.*Final: Place/s);
  expect(absent.text).toContain('ended before you started');
});

test('pressing Close again gives nobody more time', async () => {
  const { click, ana } = await closedWithAnaOut();
  await wait(3);
  await click('close');
  await wait(1);
  expect(ana.session().timedOut).toBe(true);
});

test.each([
  ['the bot', ({ restart }) => restart(30)],
  [
    'the gateway',
    async ({ downtime }) => {
      downtime().dropped(0);
      await wait(30);
      downtime().connected(0);
    },
  ],
])(
  'after %s has been down, the four minutes begin again, and the card says until when',
  async (_, beDown) => {
    const track = await closedWithAnaOut();
    await beDown(track);
    await track.click('standings');
    expect(track.text()).toContain(`<t:${Math.ceil(Date.now() / 1000) + 240}:R>`);
    await wait(3.9);
    expect(track.ana.session().timedOut).toBeUndefined();
    await wait(0.1);
    expect(track.ana.session().timedOut).toBe(true);
  },
);

test('while Formula 1 is off it decides nothing and says so, and then its four minutes begin again', async () => {
  const { storage, text, ana, link } = await closedWithAnaOut();
  storage.services.disabledGames.set('home', 'f1', true);
  await wait(30);
  await pass(4000);
  expect(text()).toContain('waits until it is back on');
  storage.services.disabledGames.set('home', 'f1', false);
  await wait(3.9);
  expect(ana.session().timedOut).toBeUndefined();
  expect(link.followUps).toEqual([]);
  await wait(0.1);
  expect(ana.session().timedOut).toBe(true);
});

test('its time for entry stands still while Formula 1 is off, and then begins again', async () => {
  const { storage, join } = await grandPrix();
  storage.services.disabledGames.set('home', 'f1', true);
  await wait(30);
  storage.services.disabledGames.set('home', 'f1', false);
  await wait(9.9);
  expect((await join('ana')).text).toContain('your one try');
  await wait(0.1);
  await expect(join('late')).rejects.toThrow('closed');
});

test('its card gives the new end of entry once Formula 1 is back on', async () => {
  const { storage, click, text } = await grandPrix();
  storage.services.disabledGames.set('home', 'f1', true);
  await wait(30);
  storage.services.disabledGames.set('home', 'f1', false);
  await click('standings');
  expect(text()).toContain(`End of entry: ${relativeTime(Date.now() + 600_000)}`);
});

test('its entry does not outlast its day, after which an erased entrant could not be known', async () => {
  const { storage, join } = await grandPrix();
  storage.services.disabledGames.set('home', 'f1', true);
  skipMinutes(12 * 60 + 15);
  storage.services.disabledGames.set('home', 'f1', false);
  await expect(join('ana')).rejects.toThrow('closed');
});

test('a driver who brings up their race in another server is given no flag while Formula 1 is off', async () => {
  const { storage, join } = await closedWithAnaOut();
  storage.services.disabledGames.set('home', 'f1', true);
  expect((await join('ana', { guildId: 'away' })).text).toContain('The flag waits');
});

test('no winner is announced once Formula 1 has been turned off', async () => {
  const { storage, ana, link } = await closedWithAnaOut();
  await finishWith(ana, 3000);
  storage.services.disabledGames.set('home', 'f1', true);
  await pass(10_000);
  expect(link.followUps).toEqual([]);
});

test('its time for entry runs on while the bot is down', async () => {
  const { restart, join } = await grandPrix();
  await restart(11);
  await expect(join('ana')).rejects.toThrow('closed');
});

test('looking at it changes nothing, even when its time is up', async () => {
  const { click, storage, current, press } = await closedWithAnaOut();
  skipMinutes(5);
  const changes = () => storage.database.value('SELECT total_changes()');
  const before = changes();
  await click('standings');
  current().organiser.details({ userId: 'ana', language: 'en', press });
  current().personalData.export('ana');
  expect(changes()).toBe(before);
});

test('asking again shows it until the channel has been shown its podium, and only then opens the next', async () => {
  const track = await closedWithAnaOut();
  expect((await grandPrix(track)).text()).toMatch(/Entry is closed.*ana/s);
  await track.restart();
  await wait(5);
  expect((await grandPrix(track)).text()).toContain('**ana** wins');
  await pass(500);
  expect((await grandPrix(track)).actions()).toContain('join');
});

test('one in which nobody scored is not shown again once it is over', async () => {
  const track = await grandPrix();
  await track.restart(20);
  expect((await grandPrix(track)).actions()).toContain('join');
});

test("the podium's button opens the next race at once, and a second press shows that one", async () => {
  const track = await closedWithAnaOut();
  await finishWith(track.ana, 3000);
  await track.click('standings');
  const press = { detail: detailOf(track.link.showing, 'gp') };
  await (await grandPrix(track, { press })).join('bia');
  expect((await grandPrix(track, { press })).text()).toContain('bia · on the grid');
});

test("a podium's picture draws the username of a driver whose name the font cannot", async () => {
  const track = circuit();
  const pictures = [];
  for (const displayName of ['ᴛɪᴀɢᴏ', 'Tiago 健二', 'tiago_99', 'Tiago']) {
    const { join, click, link } = await grandPrix(track, { channelId: displayName });
    await finishWith(await join('1', { displayName, username: 'tiago_99' }), 1500);
    await click('close');
    pictures.push(link.showing.picture.draw().toString('base64'));
  }
  expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 0, 0, 3]);
});
