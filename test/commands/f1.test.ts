import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { buttonId, buttonIds, figure } from '../support/player.ts';

const track = ({ content }) => content.split('\n').filter((line) => line.startsWith('|'));
const lane = (race) => (track(race)[22].indexOf('#') - 2) / 4;
const start = (player, mode = 'step') => player.run('f1 start', { mode });

test.each(['en-US', 'pt-BR'])(
  'the screen in %s is 24 lines of 30 ASCII columns, and nothing wider',
  async (locale) => {
    const race = await start((await openArcade()).player({ locale }), 'classic');
    expect(track(race)).toHaveLength(24);
    for (const line of track(race)) expect(line).toMatch(/^\|[ -~]{28}\|$/);
    expect(race.content.split('\n').filter((line) => line.length > 30)).toEqual([]);
  },
);

test('a press is answered with the new frame, in one request', async () => {
  const ana = (await openArcade()).player();
  const race = await start(ana, 'classic');
  await ana.press(race, 'f1:left');
  expect([lane(race), race.revision]).toEqual([2, 2]);
});

test('a driver who never steers sees four crashes, under buttons that never change', async () => {
  const ana = (await openArcade()).player();
  const race = await start(ana);
  const ids = buttonIds(race);
  const livesAtCrash = [];
  while (!race.content.includes('Game Over')) {
    expect(buttonIds(race)).toEqual(ids);
    await ana.press(race, 'f1:go');
    if (track(race)[22].includes('*')) livesAtCrash.push(figure(race, 'Lives'));
  }
  expect(livesAtCrash).toEqual([2, 1, 0, 0]);
  expect(buttonIds(race)).toEqual([buttonId(race, 'f1:start')]);
  expect((await ana.press(race, 'f1:start')).content).toContain('Step by step');
});

test('pause keeps the same buttons, and step has none', async () => {
  const { player } = await openArcade();
  const ana = player();
  const race = await start(ana, 'classic');
  const ids = buttonIds(race);
  await ana.press(race, 'f1:pause');
  expect([race.content.includes('Paused'), buttonIds(race)]).toEqual([true, ids]);
  expect(buttonId(await start(player()), 'f1:pause')).toBeUndefined();
});

test('starting again shows the open race, and only the newest message drives it', async () => {
  const ana = (await openArcade()).player();
  const old = await start(ana);
  await ana.press(old, 'f1:right');
  const again = await start(ana, 'classic');
  expect([again.content.includes('Step by step, still open'), lane(again)]).toEqual([true, 4]);
  const newest = await ana.press(old, 'f1:right');
  expect([newest === old, track(newest)]).toEqual([false, track(again)]);
});

test('a bystander cannot steer', async () => {
  const { player } = await openArcade();
  const race = await start(player());
  expect(await player().press(race, 'f1:left')).toMatchObject({ ephemeral: true });
  expect(lane(race)).toBe(3);
});
