import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Refusal } from '../../src/playground/discord/refusal.ts';
import { openArcade } from '../support/arcade.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { buttonId, figure } from '../support/player.ts';

async function withPet(settings?) {
  const arcade = await openArcade(settings);
  const ana = arcade.player();
  return { ...arcade, ana, card: await ana.adopt('Zebedeu') };
}

test('an interaction that comes twice acts once', async () => {
  const { discord, ana } = await withPet();
  await ana.run('pet feed');
  discord.deliverAgain(ana.last);
  expect(figure(await ana.run('pet status'), 'Age')).toBe(1);
});

test('an interaction that a resume replays too late takes no turn', async () => {
  const { discord, ana, bot } = await withPet();
  discord.dropGateway();
  discord.deliverLate(600_000, () => discord.command(ana.user, 'pet feed'));
  await vi.waitFor(() => expect(bot.health().interactions.late).toBe(1));
  expect(figure(await ana.run('pet status'), 'Age')).toBe(0);
});

test('an allowance that was used up under a clock a month ahead does not last a month', async () => {
  setClock('2027-04-10T12:00:00Z');
  const { ana } = await withPet({ commandsPerMinute: 1 });
  vi.setSystemTime(new Date('2027-03-10T12:00:00Z'));
  expect(figure(await ana.run('pet feed'), 'Age')).toBe(1);
});

test('past COMMANDS_PER_MINUTE a user is told how long to wait, and can still play their card', async () => {
  setClock('2027-03-10T12:00:00Z');
  const { ana, card, player } = await withPet({ commandsPerMinute: 3 });
  const help = await ana.run('help');
  await ana.press(help, 'battle:start');
  skipMinutes(0.25);
  for (const answer of [await ana.run('pet feed'), await ana.press(help, 'f1:start')]) {
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringContaining('45 s') });
  }
  expect([figure(await ana.press(card, 'pet:feed'), 'Age'), (await player().adopt()).ephemeral]).toEqual([
    1,
    false,
  ]);
  skipMinutes(0.75);
  expect(figure(await ana.run('pet feed'), 'Age')).toBe(2);
});

test('past that limit an old button of a race posts nothing, and the newest message still drives', async () => {
  const ana = (await openArcade({ commandsPerMinute: 3 })).player();
  const old = await ana.run('f1 start', { mode: 'step' });
  const go = buttonId(old, 'f1:go');
  await ana.press(old, go);
  await ana.run('f1 start', { mode: 'step' });
  const newest = await ana.press(old, go);
  const stop = buttonId(newest, 'f1:stop');
  expect((await ana.press(old, go)).content).toContain('a lot of commands');
  expect((await ana.press(newest, stop)).content).toContain('Game Over');
});

describe.each([
  ['a report', 'report'],
  ['an export', 'privacy export'],
])('%s is a job', (_, path) => {
  /** Each player asks for one, and Discord never takes its upload. */
  async function startJobs(discord, players) {
    for (const [number, each] of players.entries()) await each.fight(`player${number}`);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    onTestFinished(() => release());
    discord.sabotage = ({ method }) => (method === 'PATCH' ? held : undefined);
    for (const { user } of players) await discord.command(user, path).answered;
  }

  test('of which a user has one at a time', async () => {
    const { discord, ana } = await withPet();
    await startJobs(discord, [ana]);
    expect((await ana.run(path)).content).toContain('still working');
  });

  test('of which four run at once, though an erasure never waits for them', async () => {
    const { discord, player, ana } = await withPet();
    await ana.fight();
    await startJobs(discord, [player(), player(), player(), player()]);
    discord.sabotage = () => undefined;
    expect((await ana.run(path)).content).toContain('several logs');
    expect((await ana.erase()).text).toContain('Done');
  });
});

describe('a turn is still shown', () => {
  test.each(['reset', new Refusal(502, 0, 'Bad Gateway')])(
    'when its answer meets %s once',
    async (failure) => {
      const { discord, ana, card } = await withPet();
      const failures = [failure];
      discord.sabotage = () => failures.shift();
      expect(figure(await ana.press(card, 'pet:feed'), 'Age')).toBe(1);
    },
  );

  test('without its picture, where uploads are refused', async () => {
    const { discord, ana, card } = await withPet();
    discord.sabotage = ({ uploads }) =>
      uploads.length > 0 ? new Refusal(403, 400_001, 'Limited') : undefined;
    await ana.press(card, 'pet:feed');
    expect([figure(card, 'Age'), card.files]).toEqual([1, []]);
    expect((await ana.run('privacy export')).content).toContain('direct message');
  });

  test("with a sprint's road in words, where uploads are refused", async () => {
    const { discord, ana } = await withPet();
    discord.sabotage = ({ uploads }) =>
      uploads.length > 0 ? new Refusal(403, 400_001, 'Limited') : undefined;
    expect((await ana.run('f1 start', { mode: 'daily' })).embeds[0].description).toContain('Wave 12: gaps');
  });

  test('privately, where AutoMod blocks a shared finish, which can then be shared again', async () => {
    const { discord, ana } = await withPet();
    const finish = await ana.sprint(await ana.run('f1 start', { mode: 'daily' }));
    discord.sabotage = ({ body }) =>
      body.data?.embeds[0]?.author ? new Refusal(400, 200_000, 'Blocked') : undefined;
    expect((await ana.press(finish, 'f1:share')).ephemeral).toBe(true);
    discord.sabotage = () => undefined;
    await vi.waitFor(async () => expect((await ana.press(finish, 'f1:share')).ephemeral).toBe(false));
  });

  test('privately and without a name that AutoMod blocks, so that play goes on', async () => {
    const { discord, ana, card } = await withPet();
    discord.sabotage = ({ body }) =>
      JSON.stringify(body).includes('Zebedeu') ? new Refusal(400, 200_000, 'Blocked') : undefined;
    const next = await ana.press(await ana.press(card, 'pet:feed'), 'pet:feed');
    expect(next).toMatchObject({ ephemeral: true, content: expect.stringContaining('AutoMod') });
    expect(figure(next, 'Happiness')).toBe(70);
    expect((await ana.run('pet list')).content).toContain('AutoMod');
  });

  test('in a new message, when its own is too old to edit', async () => {
    const { discord, ana, card } = await withPet();
    discord.sabotage = ({ body }) =>
      body.type === 7 ? new Refusal(429, 30_046, 'Too many edits') : undefined;
    const next = await ana.press(card, 'pet:feed');
    expect([next === card, next.ephemeral, figure(next, 'Age')]).toEqual([false, false, 1]);
  });
});

test('an overlong text is refused without being normalised whole, which takes quadratic time', async () => {
  const { ana, player } = await withPet();
  const name = `a${'\u0301'.repeat(3000)}${'\u0323'.repeat(2999)}`;
  const normalize = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => normalize.mockRestore());
  expect((await player().adopt(name)).content).toContain('at most 32');
  expect((await ana.run('pet status', { name })).content).toContain('None of your pets');
  expect(Math.max(...normalize.mock.contexts.map(({ length }) => length))).toBeLessThan(1000);
});
