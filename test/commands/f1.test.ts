import { expect, onTestFinished, test, vi } from 'vitest';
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
    expect(
      race.content
        .replaceAll('*', '')
        .split('\n')
        .filter((line) => line.length > 30),
    ).toEqual([]);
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
  const right = buttonId(old, 'f1:right');
  await ana.press(old, right);
  const again = await start(ana, 'classic');
  expect([/Step by step.*still open/s.test(again.content), lane(again)]).toEqual([true, 4]);
  await vi.waitFor(() => expect([buttonIds(old), track(old)]).toEqual([[], []]));
  const newest = await ana.press(old, right);
  expect([newest === old, track(newest)]).toEqual([false, track(again)]);
});

test('a bystander cannot steer', async () => {
  const { player } = await openArcade();
  const race = await start(player());
  expect(await player().press(race, 'f1:left')).toMatchObject({ ephemeral: true });
  expect(lane(race)).toBe(3);
});

test('a race says whose it is, and keeps Stop a row away from the steering', async () => {
  const race = await start((await openArcade()).player({ nick: '_Ana_' }), 'classic');
  expect(race.content).toContain(String.raw`\_Ana\_`);
  expect(race.components.map((row) => row.components.map(({ label }) => label).join())).toEqual([
    'Left,Go,Right',
    'Speed,Pause',
    'Stop',
  ]);
});

test('a double click on Race again starts one race', async () => {
  const ana = (await openArcade()).player();
  const finish = await ana.press(await start(ana), 'f1:stop');
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  const answers = await Promise.all([ana.press(finish, 'f1:start'), ana.press(finish, 'f1:start')]);
  expect(answers.map((answer) => [answer.ephemeral, track(answer).length])).toEqual([
    [false, 24],
    [true, 0],
  ]);
});

test("an earlier race's card never shows a later race's result", async () => {
  const ana = (await openArcade()).player();
  const first = await start(ana);
  const go = buttonId(first, 'f1:go');
  await ana.press(first, 'f1:stop');
  await ana.press(await start(ana), 'f1:stop');
  await ana.press(first, go);
  expect([first.content.includes('earlier race'), track(first)]).toEqual([true, []]);
});

test("the clock runs at the host's F1_TICK_MS", async () => {
  const ana = (await openArcade({ tickMs: 500 })).player();
  const race = await start(ana, 'classic');
  const opening = track(race);
  await vi.waitFor(() => expect(race.revision).toBeGreaterThan(1));
  expect(track(race)).not.toEqual(opening);
});

test('the figures of a race stand under its track', async () => {
  const race = await start((await openArcade()).player());
  expect(race.content).toMatch(/\|\nScore 0 +Speed 1\nLives 3 +Credits 0\n```/);
});

test('an export has the running race as it stands, and nothing of the road ahead', async () => {
  const ana = (await openArcade()).player();
  await ana.press(await start(ana, 'classic'), 'f1:left');
  await start(ana, 'daily');
  const json = String((await ana.run('privacy export')).files[0].data);
  expect(JSON.parse(json)).toMatchObject({ race: { race: { lane: 2 } }, dailyRace: { line: [], score: 0 } });
  expect(json).not.toMatch(/dice|traffic|waves|lanes|gaps|coin/);
});

test('a classic race pauses when Formula 1 is turned off, and spends no pause on it', async () => {
  const { player } = await openArcade();
  const race = await start(player(), 'classic');
  await player({ moderator: true }).run('arcade disable', { game: 'f1' });
  await vi.waitFor(() => expect(race.content).toContain('**Paused.** 3 pauses left'));
});
