import { expect, test } from 'vitest';
import { FAILED, limited, pass } from '../../support/link.ts';
import { refusal, server, timestamp } from './server.ts';

/** A home with its welcome posted, and one score in the day's race. */
async function home(options = {}, zone?) {
  const guild = server(zone);
  await guild.moderate('home', options);
  guild.drive('ana', 5000);
  return guild;
}

test('a server with no home is never posted to', async () => {
  const { drive, goTo, requests } = server();
  drive('ana', 5000);
  await goTo('2027-03-11T12:00:00Z');
  expect(requests).toEqual([]);
});

test("it comes at its hour in the host's zone, and only once, through a restart too", async () => {
  const { goTo } = await home({ hour: '8' }, 'America/Sao_Paulo');
  expect(await goTo('2027-03-11T10:59:00Z')).toEqual([]);
  expect(await goTo('2027-03-11T11:00:00Z')).toHaveLength(1);
  expect(await goTo('2027-03-11T11:05:00Z', { restart: true })).toEqual([]);
});

test('at hour 0 it waits until yesterday is finished', async () => {
  const { goTo } = await home({ hour: '0' });
  expect(await goTo('2027-03-11T00:14:00Z')).toEqual([]);
  expect(await goTo('2027-03-11T00:15:00Z')).toHaveLength(1);
});

test("it has the podium, the other drivers, the month's leader, the streak and the mascot, and pings nobody", async () => {
  const { drive, goTo, posts, arcade } = await home();
  for (const [index, name] of ['bia', 'caio', 'dora', 'enzo'].entries()) drive(name, 4000 - 100 * index);
  arcade.games.mascot.morningLine = () => 'The mascot is waiting.';
  const [text] = await goTo('2027-03-11T09:00:00Z');
  expect(text).toMatch(
    /🥇 ana.*🥈 bia.*🥉 caio.*Also drove: dora and enzo\n👑 ana leads the month with 25 points\n.*Server streak: \*\*1 day\*\*\nThe mascot is waiting/s,
  );
  const { message } = posts.at(-1);
  expect(message.picture.draw().subarray(1, 4).toString()).toBe('PNG');
  expect(message.rows[0][0].id).toEqual({ command: 'f1', action: 'start', detail: 'daily' });
  expect(message.pings ?? message.rolePings).toBeUndefined();
});

test('of a crowd it names as many as fit, and counts the rest', async () => {
  const { drive, goTo } = await home();
  for (let number = 10; number < 50; number++) drive(`driver${number}`, 9000 - 100 * number);
  const [text] = await goTo('2027-03-11T09:00:00Z');
  expect(text).toMatch(/Also drove: driver13, .*driver19, and 31 more/);
});

test('the streak counts the days in a row with a score, and a day without one gets no post', async () => {
  const { drive, goTo } = await home();
  await goTo('2027-03-11T08:00:00Z');
  drive('bia', 1500);
  expect(await goTo('2027-03-11T09:00:00Z')).toEqual([expect.stringContaining('**1 day**')]);
  expect(await goTo('2027-03-12T09:00:00Z')).toEqual([expect.stringContaining('**2 days**')]);
  expect(await goTo('2027-03-13T09:00:00Z')).toEqual([]);
  drive('ana', 1500);
  expect(await goTo('2027-03-14T09:00:00Z')).toEqual([expect.stringContaining('**1 day**')]);
});

test('on the first of a month it names the champion', async () => {
  const { drive, goTo } = await home();
  await goTo('2027-03-31T12:00:00Z');
  drive('ana', 1500);
  expect(await goTo('2027-04-01T09:00:00Z')).toEqual([
    expect.stringContaining('ana won the month with 50 points'),
  ]);
});

test("it takes the place of the first driver's recap", async () => {
  const { race, goTo } = await home();
  await goTo('2027-03-11T08:00:00Z');
  expect(race('bia', { action: 'start', options: { mode: 'daily' } }).followUp).toBeUndefined();
});

test('a home that is set after its hour begins the next day', async () => {
  const { drive, goTo, moderate } = server();
  drive('ana', 5000);
  await goTo('2027-03-11T12:00:00Z');
  expect(await moderate('home')).toContain(timestamp('2027-03-12T09:00:00Z'));
  expect(await goTo('2027-03-11T12:01:00Z')).toEqual([]);
});

test('a later hour, set after the day has had its post, brings no second one', async () => {
  const { goTo, moderate } = await home();
  await goTo('2027-03-11T09:00:00Z');
  expect(await moderate('home', { hour: '10' })).toContain(timestamp('2027-03-12T10:00:00Z'));
  expect(await goTo('2027-03-11T10:00:00Z')).toEqual([]);
});

test.each([
  ['on the day before', '2027-03-10T12:00:00Z'],
  ['that same morning', '2027-03-11T08:00:00Z'],
])(
  "a home that was set %s keeps the day's post when its hour is moved to one that has passed",
  async (_, setAt) => {
    const { drive, goTo, moderate, posts } = server();
    drive('ana', 5000);
    await goTo(setAt);
    await moderate('home');
    await goTo('2027-03-11T08:30:00Z');
    await moderate('home', { hour: '7' });
    await goTo('2027-03-11T08:31:00Z');
    expect(posts.filter(({ text }) => text.includes('Server streak'))).toHaveLength(1);
  },
);

test('it leaves out a game that is off, and does not come while the races are', async () => {
  const { goTo, moderate, arcade } = await home();
  arcade.games.mascot.morningLine = () => 'The mascot is waiting.';
  await moderate('night', { day: 'thursday', hour: '9' });
  for (const game of ['f1', 'mascot']) await moderate('disable', { game });
  expect(await goTo('2027-03-11T09:00:00Z')).toEqual([]);
  expect(await moderate('status')).toContain('no morning post and no game night');
  await goTo('2027-03-11T10:00:00Z');
  await moderate('enable', { game: 'f1' });
  expect(await goTo('2027-03-11T10:01:00Z')).toEqual([expect.not.stringContaining('mascot')]);
});

test('one that downtime put off comes later that day', async () => {
  const { goTo } = await home();
  expect(await goTo('2027-03-11T22:00:00Z', { restart: true })).toHaveLength(1);
});

test('a home that was set under a clock a year ahead works once the clock is right', async () => {
  const { drive, goTo, moderate } = server();
  await goTo('2028-03-10T12:00:00Z');
  await moderate('home');
  await goTo('2027-03-10T12:00:00Z');
  drive('ana', 5000);
  expect(await goTo('2027-03-11T09:00:00Z')).toHaveLength(1);
});

test('a day that a wrong clock once passed through still gets its post', async () => {
  const { drive, goTo } = await home();
  await goTo('2027-04-10T12:00:00Z');
  await goTo('2027-04-09T12:00:00Z');
  drive('ana', 5000);
  expect(await goTo('2027-04-10T09:00:00Z')).toHaveLength(1);
});

test('a clock that is set back a month brings no old morning again', async () => {
  const { arcade, goTo } = await home();
  expect(await goTo('2027-03-11T09:00:00Z')).toHaveLength(1);
  await goTo('2027-04-11T09:00:00Z');
  arcade.discordClock.observe(Date.now());
  await arcade.housekeeping.tidy();
  expect(await goTo('2027-03-11T09:30:00Z', { restart: true })).toEqual([]);
});

test('one that is due while the bot is cut off from Discord comes when it is back', async () => {
  const guild = await home();
  Object.assign(guild, { isOnline: false, fate: () => FAILED });
  await guild.goTo('2027-03-11T09:00:00Z');
  await pass(600_000);
  Object.assign(guild, { isOnline: true, fate: () => undefined });
  expect(await guild.goTo('2027-03-11T09:11:00Z')).toHaveLength(1);
});

test('a post that fails is tried for two minutes under one nonce, and then the status tells of it', async () => {
  const guild = await home();
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-11T09:00:00Z');
  await pass(300_000);
  const tries = guild.requests.slice(1);
  expect(new Set(tries.map(({ nonce }) => nonce)).size).toBe(1);
  expect(tries.at(-1).at - tries[0].at).toBeCloseTo(120_000, -3);
  expect(await guild.moderate('status')).toContain('A post was lost');
});

test('a restart within those minutes goes on trying, under the same nonce', async () => {
  const guild = await home();
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-11T09:00:00Z');
  guild.fate = () => undefined;
  expect(await guild.goTo('2027-03-11T09:01:00Z', { restart: true })).toHaveLength(1);
  expect(new Set(guild.requests.slice(1).map(({ nonce }) => nonce)).size).toBe(1);
  expect(await guild.goTo('2027-03-11T09:01:30Z', { restart: true })).toEqual([]);
  await pass(300_000);
  expect(await guild.moderate('status')).not.toContain('A post was lost');
});

test('a restart does not lengthen those minutes', async () => {
  const guild = await home();
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-11T09:00:00Z');
  await guild.goTo('2027-03-11T09:01:50Z', { restart: true });
  await pass(20_000);
  guild.fate = () => undefined;
  await pass(300_000);
  expect(guild.posts).toHaveLength(1);
});

test('after a later restart it is not tried again, and the status tells of it', async () => {
  const guild = await home();
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-11T09:00:00Z');
  guild.fate = () => undefined;
  expect(await guild.goTo('2027-03-11T09:03:00Z', { restart: true })).toEqual([]);
  expect(await guild.moderate('status')).toContain('A post was lost');
});

test.each([
  ['/arcade quiet', (guild) => guild.moderate('quiet')],
  ['a move of the home', (guild) => guild.moderate('home', {}, { channelId: 'garage' })],
])('a post that is failing is given up after %s', async (_, change) => {
  const guild = await home();
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-11T09:00:00Z');
  guild.fate = () => undefined;
  await change(guild);
  await pass(300_000);
  expect(guild.posts.filter(({ channelId }) => channelId === 'lounge')).toEqual([guild.posts[0]]);
});

test('a post that is failing is given up when the races are turned off, and is not told as lost', async () => {
  const guild = await home();
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-11T09:00:00Z');
  await guild.moderate('disable', { game: 'f1' });
  guild.fate = () => undefined;
  await pass(300_000);
  expect(guild.posts.slice(1)).toEqual([]);
  expect(await guild.moderate('status')).not.toContain('A post was lost');
});

test('a post that is tried again leaves out a game that was turned off meanwhile', async () => {
  const guild = await home();
  guild.arcade.games.mascot.morningLine = () => 'The mascot is waiting.';
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-11T09:00:00Z');
  await guild.moderate('disable', { game: 'mascot' });
  guild.fate = () => undefined;
  await pass(60_000);
  expect(guild.posts[1].text).not.toContain('mascot');
});

test('a post that is still failing at midnight does not go on to tell of the day that is ending', async () => {
  const guild = await home();
  guild.fate = () => FAILED;
  await guild.goTo('2027-03-11T23:59:50Z', { restart: true });
  guild.drive('bia', 1500);
  await pass(5000);
  guild.fate = () => undefined;
  await pass(130_000);
  expect(guild.posts.slice(1)).toEqual([]);
});

test('after a rate limit it waits as long as Discord says', async () => {
  const guild = await home();
  guild.fate = () => (guild.requests.length === 2 ? limited(40_000) : undefined);
  await guild.goTo('2027-03-11T09:00:00Z');
  await pass(60_000);
  expect(guild.posts).toHaveLength(2);
  expect(guild.requests[2].at - guild.requests[1].at).toBeGreaterThanOrEqual(40_000);
});

test('a refusal costs that one post, and shows in the status until another is made', async () => {
  const guild = await home();
  guild.fate = () => refusal(403, 50013, 'Missing Permissions');
  await guild.goTo('2027-03-11T09:00:00Z');
  expect(guild.requests).toHaveLength(2);
  expect(await guild.moderate('status')).toMatch(
    /refused a post.*Missing Permissions.*403, 50013.*Send Messages/,
  );
  guild.fate = () => undefined;
  guild.drive('ana', 5000);
  expect(await guild.goTo('2027-03-12T09:00:00Z')).toHaveLength(1);
  expect(await guild.moderate('status')).not.toContain('refused a post');
});

test.each([
  [403, 160_005, 'Thread is locked', '(403, 160005)'],
  [400, 200_000, 'Blocked by automatic moderation', '(400, 200000)'],
  [401, 0, 'Unauthorized', '(401)'],
])(
  "a refusal with %i and %i is told in Discord's words, and blames no permission",
  async (status, code, reason, numbers) => {
    const guild = await home();
    guild.fate = () => refusal(status, code, reason);
    await guild.goTo('2027-03-11T09:00:00Z');
    for (const answer of [await guild.moderate('status'), await guild.moderate('home')]) {
      expect(answer).toContain(`${reason} ${numbers}`);
      expect(answer).not.toContain('Send Messages');
    }
  },
);

const FORBIDDEN = refusal(403, 50001);
const BLOCKED = { ...FAILED, failure: { status: 403, blocked: true } };

test.each([
  ["forgotten after three of Discord's own 403s in a row", [FORBIDDEN, FORBIDDEN, FORBIDDEN], false],
  ['kept if a post is made between them', [FORBIDDEN, FORBIDDEN, undefined, FORBIDDEN], true],
  ["kept through Cloudflare's 403s", [BLOCKED, BLOCKED, BLOCKED], true],
  ['kept through other refusals', Array(3).fill(refusal(401, 0)), true],
])('a home is %s', async (_, outcomes, isKept) => {
  const guild = await home();
  for (const [index, outcome] of outcomes.entries()) {
    guild.fate = () => outcome;
    await guild.goTo(`2027-03-1${index + 1}T09:00:00Z`, { restart: true });
    await pass(130_000);
    guild.drive('ana', 5000);
  }
  expect((await guild.moderate('status')).includes('<#lounge>')).toBe(isKept);
});

test('a deleted channel is forgotten at the first refusal', async () => {
  const guild = await home();
  guild.fate = () => refusal(404, 10003);
  await guild.goTo('2027-03-11T09:00:00Z');
  expect(await guild.moderate('status')).toMatch(/no home channel.*its channel had been deleted/s);
});

async function forgottenHome() {
  const guild = await home();
  guild.fate = () => refusal(403, 50001, 'Missing Access');
  for (const day of [11, 12, 13]) {
    await guild.goTo(`2027-03-${day}T09:00:00Z`);
    guild.drive('ana', 5000);
  }
  guild.fate = () => undefined;
  return guild;
}

test('the status goes on saying why a home was forgotten, after a restart too', async () => {
  const guild = await forgottenHome();
  await guild.goTo('2027-04-20T09:00:00Z', { restart: true });
  expect(await guild.moderate('status')).toMatch(/refused 3 posts in a row.*Missing Access \(403, 50001\)/);
});

test.each(['home', 'quiet'])('it stops saying so after /arcade %s', async (action) => {
  const guild = await forgottenHome();
  await guild.moderate(action);
  expect(await guild.moderate('status')).not.toContain('I forgot');
});

test('many servers with one hour each get their post, under a nonce of their own, at 20 a second at most', async () => {
  const { arcade, drive, goTo, requests } = server();
  for (let number = 0; number < 120; number++) {
    const guildId = `guild ${number}`;
    arcade.homes.save(guildId, { channelId: guildId, hour: 9, language: 'en', since: Date.now() });
    drive(`driver ${number}`, 1500, { action: 'start', options: { mode: 'daily' }, guildId });
  }
  await goTo('2027-03-11T09:00:00Z');
  await pass(10_000);
  expect(new Set(requests.map(({ nonce }) => nonce)).size).toBe(120);
  const gaps = requests.slice(1).map(({ at }, index) => at - requests[index].at);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(50);
});

test('a game that cannot write its post costs only that post', async () => {
  const { arcade, goTo, logs } = await home();
  arcade.games.mascot.morningLine = () => {
    throw new Error('Out of words');
  };
  await goTo('2027-03-11T09:00:00Z');
  await goTo('2027-03-11T09:01:00Z');
  expect(logs.filter((line) => line.includes('A post could not be made'))).toHaveLength(1);
});

test('on the first of a month it names the champion though nobody drove on the last day, and on no other', async () => {
  const { goTo, posts } = await home();
  await goTo('2027-03-11T09:00:00Z');
  expect(await goTo('2027-03-31T09:00:00Z')).toEqual([]);
  expect(await goTo('2027-04-01T09:00:00Z')).toEqual([
    '🏆 The championship of March\n🥇 ana · 25 points\n👑 ana won the month with 25 points!',
  ]);
  expect(posts.at(-1).message.picture.draw().subarray(1, 4).toString()).toBe('PNG');
  for (const day of ['04-02', '05-01']) expect(await goTo(`2027-${day}T09:00:00Z`)).toEqual([]);
});
