import { describe, expect, test, vi } from 'vitest';
import * as petPictures from '../../src/games/pet/pictures/pet.ts';
import { Refusal } from '../../src/playground/discord/refusal.ts';
import { openArcade } from '../support/arcade.ts';
import { buttonId, figure } from '../support/player.ts';

vi.mock('../../src/games/pet/pictures/pet.ts', { spy: true });

test('after a restart, every game goes on from the buttons in the channel', async () => {
  const { player, restart, rows } = await openArcade();
  const ana = player();
  const pet = await ana.adopt();
  const battle = await ana.run('battle start', { hero: 'warrior' });
  const race = await ana.run('f1 start');
  await ana.press(race, 'f1:speed');
  await restart();
  expect(race.content).toContain('Paused');
  await Promise.all([
    ana.press(pet, 'pet:feed'),
    ana.press(battle, 'battle:auto'),
    ana.press(race, 'f1:left'),
  ]);
  expect([figure(pet, 'Age'), rows('ana').length, figure(race, 'Speed')]).toEqual([1, 1, 2]);
  expect(race.content).not.toContain('Paused');
});

test('a dropped gateway pauses the race, which goes on when it is back', async () => {
  const { player, discord, logs } = await openArcade();
  const ana = player();
  const race = await ana.run('f1 start');
  // This code asks for a new login, whose pause outlasts the grace for a routine reconnect.
  discord.dropGateway(1000);
  await vi.waitFor(() => expect(race.content).toContain('Paused'));
  await vi.waitFor(() => expect(logs.join()).toContain('The gateway is back'));
  expect((await ana.press(race, 'f1:left')).content).not.toContain('Paused');
});

test('a turn whose answer is lost counts once, and no token reaches the log', async () => {
  const { player, discord, logs } = await openArcade();
  const ana = player();
  const card = await ana.adopt();
  discord.sabotage = () => new Refusal(404, 10062, 'Unknown interaction');
  const { token } = discord.press(ana.user, card, buttonId(card, 'pet:feed'));
  await vi.waitFor(() => expect(logs.join()).toContain('Discord did not take a write'));
  discord.sabotage = () => undefined;
  expect(figure(await ana.press(card, 'pet:feed'), 'Age')).toBe(1);
  expect([token, discord.token].filter((secret) => logs.join().includes(secret))).toEqual([]);
});

describe('a failed save', () => {
  test.each([
    ['pet create', { name: 'Rex', species: 'dog' }, 'pet:feed'],
    ['battle start', { hero: 'warrior' }, 'battle:auto'],
  ])('after /%s is owned up to, and takes no turn', async (path, values, action) => {
    const { player, bot, logs, rows } = await openArcade();
    const ana = player();
    const card = await ana.run(path, values);
    bot.arcade.database.exec('PRAGMA query_only = ON');
    const answer = await ana.press(card, action);
    bot.arcade.database.exec('PRAGMA query_only = OFF');
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringContaining('did not go through') });
    expect([(await ana.run(path, values)).embeds, rows('ana')]).toEqual([card.embeds, []]);
    expect(JSON.parse(logs[0])).toMatchObject({ level: 'error', command: action.split(':')[0] });
  });
});

test('a picture that fails costs only the picture', async () => {
  const ana = (await openArcade()).player();
  // Each look is drawn only once, and no other test here has a penguin.
  const card = await ana.adopt('Tux', 'penguin');
  vi.mocked(petPictures.petPicture).mockImplementationOnce(() => {
    throw new Error('Out of paint.');
  });
  await ana.press(card, 'pet:feed');
  expect([figure(card, 'Age'), card.files]).toEqual([1, []]);
});

test('a race whose press another copy of the bot answers first is left to that copy, and the host is told once', async () => {
  const { player, discord, logs, restart } = await openArcade();
  const ana = player();
  const race = await ana.run('f1 start');
  const calls = [];
  discord.sabotage = ({ method }) => {
    calls.push(method);
    return new Refusal(400, 40_060, 'Interaction has already been acknowledged.');
  };
  for (const action of ['f1:left', 'f1:right']) discord.press(ana.user, race, buttonId(race, action));
  await vi.waitFor(() =>
    expect([calls.length, logs.join()]).toEqual([2, expect.stringContaining('Another copy')]),
  );
  // A stop shows a race as paused, in any message that is still this copy's.
  discord.sabotage = ({ method }) => void calls.push(method);
  await restart();
  expect(calls.filter((method) => method === 'POST' || method === 'PATCH')).toEqual(['POST', 'POST']);
  expect(logs.filter((line) => line.includes('Another copy'))).toHaveLength(1);
});

test.each([
  ['chess:move::', '/help'],
  ['pet:dance::', '/pet create'],
  ['f1:fly::', '/f1 start'],
  ['battle:::', '/battle start'],
  ['duel:bow::', '/duel start'],
  ['leaderboard:flip::', '/leaderboard'],
  ['privacy:maybe::', '/privacy'],
])('the unknown button %s points to %s', async (id, usage) => {
  const ana = (await openArcade()).player();
  const answer = await ana.press(await ana.run('help'), id);
  expect(answer).toMatchObject({ ephemeral: true, content: expect.stringContaining(`\`${usage}`) });
});
