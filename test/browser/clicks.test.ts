import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { button, row } from '../playground/interaction.ts';
import { openChannel } from './channel.ts';
import { clickRepeatedly } from './clicking.ts';
import { PHONE, play } from './visit.ts';

const pressed = (actions) => actions.flatMap(({ customId }) => customId?.split(':', 2).join(':') ?? []);

async function hold(page, key, ms) {
  for (const end = performance.now() + ms; performance.now() < end; await sleep(30))
    await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test.each([150, 490])('a double click %i ms apart acts once, whatever comes under it', async (gapMs) => {
  const { visitor, page, actions } = await play();
  await clickRepeatedly(page.getByRole('button', { name: '/battle start' }), gapMs);
  await clickRepeatedly(visitor.button('Barbarian'), gapMs);
  await clickRepeatedly(visitor.button('battle:attack'), gapMs);
  const pet = await visitor.send('/pet create Rex dog\n');
  await clickRepeatedly(visitor.button('pet:feed'), gapMs);
  const race = await visitor.send('/f1 start\n');
  await clickRepeatedly(visitor.button('f1:pause'), gapMs);
  expect(actions).toHaveLength(7);
  expect(await pet.innerText()).toContain('Age 1');
  expect(await race.innerText()).toContain('Paused');
});

test('two clicks that are meant as two act twice', async () => {
  const { visitor } = await play(PHONE);
  const pet = await visitor.send('/pet create Rex dog\n');
  await clickRepeatedly(visitor.button('pet:feed'), 550);
  expect(await pet.innerText()).toContain('Age 2');
});

test('hammering a button does not press the one that takes its place', async () => {
  const { visitor, page, post, actions } = await openChannel();
  const card = post(row(button('pet:feed')));
  await page.route('**/actions', (route) => {
    post(row(button('pet:create')), card);
    return route.fulfill({ json: { answered: true } });
  });
  await clickRepeatedly(visitor.button('pet:feed'), 300, 5);
  expect(pressed(actions)).toEqual(['pet:feed']);
  await clickRepeatedly(visitor.button('pet:create'), 300, 1);
  expect(pressed(actions)).toEqual(['pet:feed', 'pet:create']);
});

test('steering and Go count at every click', async () => {
  const { visitor, actions } = await play();
  await visitor.send('/f1 start step\n');
  for (const button of ['f1:left', 'f1:go']) await clickRepeatedly(visitor.button(button), 150);
  expect(pressed(actions)).toEqual(['f1:left', 'f1:left', 'f1:go', 'f1:go']);
});

test('a held Enter or Space acts once, and a held arrow repeats at a playable pace', async () => {
  const { visitor, page, actions } = await play();
  await visitor.button('pet:feed', await visitor.send('/pet create Rex dog\n')).focus();
  await hold(page, 'Enter', 1000);
  await visitor.send('/f1 start\n');
  await hold(page, 'Space', 500);
  expect(pressed(actions.splice(0))).toEqual(['pet:feed', 'f1:pause']);

  const start = performance.now();
  await hold(page, 'ArrowLeft', 1000);
  expect(actions.length).toBeGreaterThan(1);
  expect(actions.length).toBeLessThanOrEqual(1 + (performance.now() - start) / 200);
});
