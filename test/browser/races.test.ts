import { expect, test } from 'vitest';
import { expectInSight } from './sight.ts';
import { play } from './visit.ts';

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
});

test.each([
  ['h', 'h'],
  ['Shift+X', 'X'],
  ['ArrowUp', '/f1 start'],
])('a finished race leaves %s to the message box', async (key, line) => {
  const { visitor, page } = await play();
  await visitor.steer(await visitor.send('/f1 start\n'), 'Shift+X');
  await page.keyboard.press(key);
  expect(await visitor.line.inputValue()).toBe(line);
});

test('a key brings back a race that the messages of others have pushed out of sight', async () => {
  const { visitor, openTab } = await play();
  const race = await visitor.send('/f1 start step\n');
  const rival = await openTab();
  await rival.become('Player 2');
  await rival.send('/pet create Rex dog\n');
  const other = await rival.send('/f1 start step\n');
  await visitor.messages.nth(2).waitFor();
  const before = await other.innerText();
  await visitor.steer(race, 'ArrowLeft');
  await expectInSight('the race', race.locator('pre, .row'));
  expect(await other.innerText()).toBe(before);
});

test('a command that is being written keeps the arrows', async () => {
  const { visitor, page, actions } = await play();
  await visitor.send('/f1 start\n');
  await page.keyboard.type('/hlp');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'e']) await page.keyboard.press(key);
  expect([await visitor.line.inputValue(), actions.length]).toEqual(['/help', 1]);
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

test('the keys drive the race that was last opened or pressed, until the player turns to something else', async () => {
  const { visitor, page, actions } = await play();
  const step = await visitor.send('/f1 start step\n');
  const daily = await visitor.send('/f1 start daily\n');
  await visitor.steer(daily, '2');
  await page.reload();
  await visitor.steer(daily, '2');
  await visitor.press(step, 'f1:go');
  await visitor.steer(step, 'ArrowUp');
  await visitor.send('/help\n');
  await page.keyboard.press('ArrowLeft');
  expect(actions.filter(({ type }) => type === 'press')).toHaveLength(4);
});
