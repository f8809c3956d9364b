import { expect, test } from 'vitest';
import { ChatMessage } from '../../src/playground/discord/chat-message.ts';
import { speaking } from '../../src/playground/players.ts';
import { button, row } from '../playground/interaction.ts';
import { openChannel, PLAYERS } from './channel.ts';
import { LAPTOP, PHONE, play } from './visit.ts';

/** Whether the whole track and every button are on the screen, with nothing over them. */
const inSight = (race) =>
  race.locator('pre, button').evaluateAll(
    (parts) =>
      parts.length > 0 &&
      parts.every((part) => {
        const { left, top, bottom } = part.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint(left + 10, y)));
      }),
  );

const typeSize = (race) =>
  race.locator('pre').evaluate((pre) => Number.parseFloat(getComputedStyle(pre).fontSize));

const textOf = (race) => expect.poll(() => race.textContent());

test('a race is driven from start to finish by keys alone', async () => {
  const { visitor, page } = await play();
  const race = await visitor.send('/f1 start\n');
  const column = async () =>
    (await race.locator('pre').innerText())
      .split('\n')
      .findLast((line) => line.includes('#'))
      .indexOf('#');
  const start = await column();
  await visitor.steer(race, 'ArrowLeft');
  expect(await column()).toBe(start - 4);
  for (const key of ['ArrowRight', 'ArrowUp', 'ArrowDown']) await visitor.steer(race, key);
  expect([await column(), await race.innerText()]).toEqual([start, expect.stringContaining('Speed 2')]);

  await page.keyboard.type('wax');
  expect(await visitor.line.inputValue()).toBe('');
  await visitor.steer(race, 'Space');
  expect(await race.innerText()).toContain('Paused');
  await visitor.steer(race, 'Space');
  await visitor.steer(race, 'Shift+X');
  expect(await race.innerText()).toContain('Game Over');
  expect(await visitor.pinnedRace.count()).toBe(1);
  await visitor.send('/help\n');
  expect(await visitor.pinnedRace.count()).toBe(0);
});

test.each([
  ['phone', PHONE, 'h', 'h'],
  ['laptop', LAPTOP, 'Shift+X', 'X'],
  ['laptop', LAPTOP, 'ArrowUp', '/f1 start'],
])('on a %s, a finished race leaves the keys to the message box (%#)', async (_, device, key, line) => {
  const { visitor, page } = await play(device);
  await visitor.steer(await visitor.send('/f1 start\n'), 'Shift+X');
  await page.keyboard.press(key);
  expect(await visitor.line.inputValue()).toBe(line);
});

test.each([667, 844, 1280])(
  'in a window %i px wide and 390 high, the whole race is in sight',
  async (width) => {
    const { visitor } = await play({ ...PHONE, locale: 'pt-BR', viewport: { width, height: 390 } });
    const race = await visitor.send('/f1 start\n');
    expect(await inSight(race)).toBe(true);
  },
);

test("in a window too small for the whole track, the end with the player's car is in sight", async () => {
  const { visitor } = await play({ ...PHONE, viewport: { width: 360, height: 390 } });
  const race = await visitor.send('/f1 start\n');
  const [text, track] = [
    await race.locator('> .text').boundingBox(),
    await race.locator('pre').boundingBox(),
  ];
  expect(Math.abs(track.y + track.height - text.y - text.height)).toBeLessThanOrEqual(1);
});

test.each([
  ['phone', PHONE, 11.5],
  ['laptop', LAPTOP, 15],
])("on a %s one's race stays in sight and legible, whatever arrives", async (_, device, leastType) => {
  const { visitor, openTab } = await play(device);
  const race = await visitor.send('/f1 start\n');
  const rival = await openTab();
  await rival.become('Player 2');
  await rival.send('/pet create Rex dog\n');
  const other = await rival.send('/f1 start\n');
  await visitor.messages.nth(2).waitFor({ state: 'attached' });
  expect(await inSight(race)).toBe(true);
  expect(await typeSize(race)).toBeGreaterThanOrEqual(leastType);

  const before = await other.innerText();
  await visitor.steer(race, 'ArrowLeft');
  expect(await other.innerText()).toBe(before);
});

test.each([
  ['en-US', 'Player', 'Paused'],
  ['pt-BR', 'Jogador', 'Pausad'],
])(
  'in %s a switch of player pauses a race, which is pinned again on the way back',
  async (locale, player, word) => {
    const { visitor, page, actions } = await play({ locale });
    const race = await visitor.send('/f1 start\n');
    // The second switch finds the race paused, and must not resume it.
    for (let switches = 0; switches < 2; switches++) {
      await visitor.become(`${player} 2`);
      await textOf(race).toContain(word);
      await page.keyboard.press('ArrowUp');
      expect(await visitor.pinnedRace.count()).toBe(0);
      await visitor.become(`${player} 1`);
      expect(await inSight(race)).toBe(true);
    }
    expect(await race.innerText()).toContain(word);
    expect(actions.filter(({ type }) => type === 'press')).toEqual([]);
  },
);

test('writing a command pauses the race, covers none of it, and keeps the arrows', async () => {
  const { visitor, page } = await play();
  const race = await visitor.send('/f1 start\n');
  await page.keyboard.type('/hlp');
  await textOf(race).toContain('Paused');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'e']) await page.keyboard.press(key);
  expect([await visitor.line.inputValue(), await inSight(race)]).toEqual(['/help', true]);
  await visitor.send('\n');
  expect([await race.innerText(), await inSight(race)]).toEqual([expect.stringContaining('Paused'), true]);
});

test('on a phone a sprint opens pinned, and is as legible as any race once it runs', async () => {
  const { visitor } = await play({ ...PHONE, locale: 'pt-BR' });
  const sprint = await visitor.send('/f1 start daily\n');
  expect(await inSight(sprint)).toBe(true);
  await visitor.steer(sprint, 'Space');
  expect(await typeSize(sprint)).toBeGreaterThanOrEqual(11.5);
});

test('a press in another message pauses the race', async () => {
  const { visitor } = await play();
  const pet = await visitor.send('/pet create Rex dog\n');
  const race = await visitor.send('/f1 start\n');
  await visitor.press(pet, 'pet:feed');
  expect([await race.innerText(), await inSight(race)]).toEqual([expect.stringContaining('Paused'), true]);
});

test('on a phone, going back to the chat pauses the race, and only its buttons bring it back', async () => {
  const { visitor, page } = await play(PHONE);
  const race = await visitor.send('/f1 start\n');
  await visitor.button('Back to the chat').tap();
  await textOf(race).toContain('Paused');
  await page.keyboard.press('ArrowUp');
  expect(await visitor.pinnedRace.count()).toBe(0);
  await visitor.press(race, 'f1:pause');
  expect([await race.innerText(), await inSight(visitor.pinnedRace)]).toEqual([
    expect.not.stringContaining('Paused'),
    true,
  ]);
});

test('a running race is redrawn without moving a button, or losing its focus or a click', async () => {
  const { visitor, page } = await play({ tickMs: 500 });
  const race = await visitor.send('/f1 start\n');
  const pause = visitor.button('f1:pause', race);
  const place = await pause.boundingBox();
  await pause.hover();
  await visitor.edit(race, () => page.mouse.down());
  await visitor.edit(race, () => Promise.resolve());
  expect(await pause.boundingBox()).toEqual(place);

  await page.mouse.up();
  await textOf(race).toContain('Paused');
  expect(await page.locator(':focus').getAttribute('data-custom-id')).toContain('f1:pause');
});

test('of several open races the keys drive the one opened or pressed last, even a private one that is paused', async () => {
  const { visitor, page, post, answer } = await openChannel(PHONE);
  const [me] = PLAYERS;
  const race = (name) => ({
    content: '```\ntrack\n```',
    ...row(button(`f1:go:${me.id}:${name}`), button(`f1:pause:${me.id}:${name}`, { label: 'Resume' })),
  });
  const driven = async () =>
    (await answer(() => page.keyboard.press('ArrowUp'), { type: 6 })).data.custom_id.split(':')[3];
  const classic = await visitor.answerTo(async () =>
    post(race('classic'), new ChatMessage(speaking(me, 'en-US'), 'ping')),
  );
  await answer(
    () => visitor.send('/ping\n'),
    { type: 4, data: { ...race('daily'), flags: 64 } },
    { content: 'Yesterday' },
  );
  await visitor.button('Back to the chat 1').waitFor();
  expect(await driven()).toBe('daily');
  await page.reload();
  await visitor.pinnedRace.waitFor();
  expect(await driven()).toBe('daily');

  await page.keyboard.press('Escape');
  await answer(() => visitor.click(visitor.button('f1:go', classic)), { type: 6 });
  expect(await driven()).toBe('classic');
});
