import { expect, test } from 'vitest';
import { FAILED, pass } from '../../support/link.ts';
import { refusal, server, textOf, timestamp } from './server.ts';

const ROLE = { id: '77', mentionable: true };
const FRIDAYS = ['03-12', '03-19', '03-26', '04-02', '04-09', '04-16'].map((day) => `2027-${day}`);

async function fridays() {
  const guild = server();
  await guild.moderate('home');
  const answer = await guild.moderate('night', { day: 'friday', hour: '20' }, { namedRole: ROLE });
  const press = () => ({ detail: guild.posts.at(-1).message.rows[0][0].id.detail });
  /** Lets a whole night go by, and resolves to whether it was held. */
  async function night(day, driver?) {
    const isHeld = (await guild.goTo(`${day}T20:00:00Z`)).length > 0;
    if (driver) guild.drive(driver, 1500, { action: 'join', press: press() });
    await guild.goTo(`${day}T20:30:00Z`);
    return isHeld;
  }
  return Object.assign(guild, { answer, press, night });
}

test('it opens a Grand Prix on its day, at its hour, and pings its role alone', async () => {
  const { answer, goTo, posts } = await fridays();
  expect(answer).toContain(timestamp('2027-03-12T20:00:00Z'));
  expect(await goTo('2027-03-11T20:00:00Z')).toEqual([]);
  expect(await goTo('2027-03-12T19:59:00Z')).toEqual([]);
  expect(await goTo('2027-03-12T20:00:00Z')).toEqual([expect.stringMatching(/^<@&77>\n.*Game night/)]);
  expect(posts.at(-1).message).toMatchObject({ rolePings: ['77'] });
  expect(await goTo('2027-03-12T20:01:00Z', { restart: true })).toEqual([]);
});

test.each([
  ['20:29', 1],
  ['20:31', 0],
])('after downtime until %s, %d is posted', async (time, posted) => {
  const { goTo } = await fridays();
  expect(await goTo(`2027-03-12T${time}:00Z`, { restart: true })).toHaveLength(posted);
});

test('its post keeps the standings through a restart with no press, and a new post names the winner', async () => {
  const { goTo, posts, drive, press, race } = await fridays();
  await goTo('2027-03-12T20:00:00Z');
  const card = posts.at(-1);
  await goTo('2027-03-12T20:02:00Z', { restart: true });
  drive('ana', 7000, { action: 'join', press: press() });
  race('bia', { action: 'gp' });
  await goTo('2027-03-12T20:03:00Z');
  expect(textOf(card.showing)).toContain('🥇 ana');
  expect(card.showing).toMatchObject({ content: '<@&77>', rolePings: ['77'] });
  expect(await goTo('2027-03-12T20:11:00Z', { restart: true })).toEqual([
    '🏆 **ana** wins the Grand Prix with 7,000 points!',
  ]);
  expect(textOf(card.showing)).toMatch(/^<@&77>.*\*\*ana\*\* wins/s);
  expect(await goTo('2027-03-12T20:12:00Z', { restart: true })).toEqual([]);
});

test('one whose post is failing pings nobody once the races are turned off', async () => {
  const guild = await fridays();
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-12T20:00:00Z');
  await guild.moderate('disable', { game: 'f1' });
  guild.fate = () => undefined;
  await pass(300_000);
  expect(guild.posts.slice(1)).toEqual([]);
});

test('only a member with Manage Server can close its entry', async () => {
  const { goTo, press, race } = await fridays();
  await goTo('2027-03-12T20:00:00Z');
  expect(() => race('ana', { action: 'close', press: press() })).toThrow('Manage Server');
  const { message } = race('ana', { action: 'close', press: press(), canManageServer: true });
  expect(textOf(message)).toContain('Nobody scored');
});

test("it does not hide a member's Grand Prix that is still open in its channel", async () => {
  const { goTo, race, press } = await fridays();
  const shownTo = (userId) => race(userId, { action: 'gp' }).message;
  await goTo('2027-03-12T19:58:00Z');
  const own = { detail: shownTo('ana').rows[0][0].id.detail };
  race('bia', { action: 'join', press: own });
  await goTo('2027-03-12T20:00:00Z');
  expect(textOf(shownTo('ana'))).toContain('bia');
  expect(textOf(shownTo('bia'))).toContain('bia');
  expect(textOf(shownTo('caio'))).toContain('Game night');
  race('ana', { action: 'close', press: press(), canManageServer: true });
  expect(textOf(shownTo('caio'))).toContain('bia');
});

test("a command-line tool that ends it leaves the winner's post to the bot", async () => {
  const { goTo, drive, press } = await fridays();
  await goTo('2027-03-12T20:00:00Z');
  drive('ana', 7000, { action: 'join', press: press() });
  expect(await goTo('2027-03-12T20:11:00Z', { restart: true, toolRuns: true })).toEqual([
    expect.stringContaining('**ana** wins'),
  ]);
});

test('if the home is changed while it is on, its winner is named in the new channel and language', async () => {
  const { goTo, drive, press, moderate, posts } = await fridays();
  await goTo('2027-03-12T20:00:00Z');
  const card = posts.at(-1);
  drive('ana', 7000, { action: 'join', press: press() });
  await moderate('home', { language: 'pt-BR' }, { channelId: 'garage' });
  await goTo('2027-03-12T20:11:00Z');
  expect(posts.at(-1)).toMatchObject({
    channelId: 'garage',
    text: expect.stringMatching(/ana.*Grande Prêmio/),
  });
  expect(textOf(card.showing)).toContain('Noite de jogos');
});

test('three nights in a row with no driver stop it, until it is set again', async () => {
  const { night, moderate } = await fridays();
  const held = [];
  for (const day of FRIDAYS) held.push(await night(day, day === FRIDAYS[1] ? 'ana' : undefined));
  expect(FRIDAYS.filter((_, index) => !held[index])).toEqual(['2027-04-16']);
  expect(await moderate('status')).toContain('Game night has stopped');
  await moderate('night', { day: 'friday', hour: '20' });
  expect(await night('2027-04-23')).toBe(true);
});

test('a night whose post was refused does not count as empty', async () => {
  const guild = await fridays();
  guild.fate = () => refusal(400, 200_000);
  for (const day of FRIDAYS.slice(0, 3)) await guild.night(day);
  guild.fate = () => undefined;
  expect(await guild.night(FRIDAYS[3])).toBe(true);
});

test('setting the home again keeps the night, and whatever is left out', async () => {
  const { moderate, goTo, posts } = await fridays();
  await moderate('home', { hour: '7', language: 'pt-BR' });
  expect(await moderate('home', {}, { channelId: 'garage' })).toMatch(
    new RegExp(`<#garage>, in Português.*${timestamp('2027-03-11T07:00:00Z')}`, 's'),
  );
  expect(await goTo('2027-03-12T20:00:00Z')).toEqual([expect.stringContaining('Noite de jogos')]);
  expect(posts.at(-1).channelId).toBe('garage');
});

test('after /arcade quiet nothing is posted', async () => {
  const { moderate, goTo, drive } = await fridays();
  await goTo('2027-03-11T12:00:00Z');
  drive('ana', 1500);
  await moderate('quiet');
  expect(await goTo('2027-03-12T20:00:00Z')).toEqual([]);
});

test('after a restart, a crowd of game nights is edited a few at a time, and each gets its podium', async () => {
  const guild = server();
  const night = { day: 'friday', hour: 20, since: 0, emptyNights: 0 };
  for (let id = 0; id < 300; id++)
    guild.arcade.homes.save(`guild ${id}`, { channelId: `${id}`, hour: 9, language: 'en', since: 0, night });
  await guild.goTo('2027-03-12T20:00:00Z');
  await pass(15_000);
  await guild.goTo('2027-03-12T20:11:00Z', { restart: true });
  await pass(30_000);
  expect(guild.mostEditsAtOnce).toBeLessThanOrEqual(50);
  expect(guild.posts.filter(({ showing }) => textOf(showing).includes('Nobody scored'))).toHaveLength(300);
});

test('asked for again on the same occasion, after a restart too, it is the same race', async () => {
  const guild = await fridays();
  const open = (occasion) => {
    const { games, homes } = guild.arcade;
    return games.f1.homeEvents.gameNight('guild', homes.get('guild'), occasion).message.rows[0][0].id.detail;
  };
  const detail = open('night 2027-03-10 12');
  guild.race('ana', { action: 'join', press: { detail } });
  await guild.goTo('2027-03-10T12:01:00Z', { restart: true });
  expect(open('night 2027-03-10 12')).toBe(detail);
  expect(guild.arcade.games.f1.grandPrixes.pendingIn('lounge')).toMatchObject([
    { entrants: [{ userId: 'ana' }] },
  ]);
  expect(open('night 2027-03-17 12')).not.toBe(detail);
});

test("a night whose post was never made is not in the way of a member's Grand Prix", async () => {
  const guild = await fridays();
  guild.fate = () => refusal(403, 50013);
  await guild.goTo('2027-03-12T20:00:00Z');
  expect(textOf(guild.race('ana', { action: 'gp' }).message)).toContain('Opened by ana');
});

test("the winner's post is not tried again once Formula 1 has been turned off", async () => {
  const guild = await fridays();
  await guild.goTo('2027-03-12T20:00:00Z');
  guild.drive('ana', 7000, { action: 'join', press: guild.press() });
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-12T20:11:00Z');
  expect(guild.requests.at(-1).text).toContain('**ana** wins');
  await guild.moderate('disable', { game: 'f1' });
  guild.fate = () => undefined;
  expect(await guild.goTo('2027-03-12T20:11:30Z')).toEqual([]);
});

test("the winner's post goes on being tried through a restart", async () => {
  const guild = await fridays();
  await guild.goTo('2027-03-12T20:00:00Z');
  guild.drive('ana', 7000, { action: 'join', press: guild.press() });
  guild.fate = () => FAILED;
  expect(await guild.goTo('2027-03-12T20:10:30Z')).toEqual([]);
  guild.fate = () => undefined;
  expect(await guild.goTo('2027-03-12T20:11:00Z', { restart: true })).toEqual([
    expect.stringContaining('**ana** wins'),
  ]);
});
