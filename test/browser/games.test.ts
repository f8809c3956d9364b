import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PHONE, play } from './visit.ts';

test('a pet is raised to its death, and then found by autocomplete', async () => {
  const { visitor, page } = await play();
  const card = await visitor.send('/pet create Pingu\npen\n\n');
  expect(await card.innerText()).toContain('Hunger 15/100');
  await expect.poll(() => card.getByRole('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);

  while (await visitor.button('Feed', card).isVisible()) await visitor.press(card, 'Feed');
  expect(await visitor.button('Adopt another', card).isVisible()).toBe(true);
  expect(await visitor.messages.count()).toBe(1);
  const [score] = /Score \S+/.exec(await card.innerText());

  await page.keyboard.type('/pet status pi');
  await page.getByRole('option', { name: 'Pingu' }).click();
  expect(await (await visitor.send('\n')).innerText()).toContain(score);
});

test('a battle is fought, reported, and its log downloaded', async () => {
  const { visitor, page, dataDir } = await play();
  const card = await visitor.answerTo(() => page.getByRole('button', { name: '/battle start' }).click());
  await visitor.press(card, 'Barbarian');
  await visitor.press(card, 'Attack');
  expect(await card.innerText()).toContain('Round 1');
  await visitor.press(card, 'Fight to the end');

  const report = await visitor.send('/report\n\n');
  expect(await report.innerText()).toContain('Most played hero: Barbarian');
  const answer = await visitor.answerTo(() => visitor.button('Download CSV', report).click());
  const [download] = await Promise.all([page.waitForEvent('download'), answer.getByRole('link').click()]);
  const log = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('player1.csv');
  expect(log).toMatch(/^[\d/]+;Bárbaro;(GANHOU|PERDEU);[\w ]+;\d+\n$/);
  expect(log).toBe(readFileSync(join(dataDir, 'player1.csv'), 'utf8'));
});

test('an attached CSV is reported privately', async () => {
  const { visitor, page } = await play();
  await page.keyboard.type('/report\n');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByLabel('file').click()]);
  const rows = '14/11/2023;Paladino;GANHOU;Orc;12\n15/11/2023;Paladino;PERDEU;Kobold;3\n';
  await chooser.setFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(rows) });
  await page.getByText('old.csv').waitFor();
  const text = await (await visitor.send('\n')).innerText();
  expect(text).toContain('Total points: 185');
  expect(text).toContain('Only you can see this');
});

test('arrow keys steer a race to its end', async () => {
  const { visitor } = await play();
  const race = await visitor.send('/f1 start step\n\n');
  const column = async () => (await race.locator('pre').innerText()).split('\n').at(-1).indexOf('#');
  const start = await column();
  await visitor.steer(race, 'ArrowLeft');
  expect(await column()).toBe(start - 4);
  await visitor.steer(race, 'ArrowRight');
  expect(await column()).toBe(start);

  while (await visitor.button('Go', race).isVisible()) await visitor.steer(race, 'ArrowUp');
  expect(await race.innerText()).toContain('Game Over');
});

test('arrow keys are left to the composer while it holds text', async () => {
  const { visitor, page } = await play();
  await visitor.send('/f1 start step\n\n');
  await page.keyboard.type('/hlp');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  expect(await (await visitor.send('e\n')).innerText()).toContain('Medieval Battle');
});

test('a running race is redrawn without moving a button, or losing its focus or a click', async () => {
  const { visitor, page } = await play({ tickMs: 500 });
  const race = await visitor.send('/f1 start\n\n');
  const pause = visitor.button('Pause', race);
  const place = await pause.boundingBox();
  await pause.hover();
  await visitor.edit(race, () => page.mouse.down());
  await visitor.edit(race, () => Promise.resolve());
  expect(await pause.boundingBox()).toEqual(place);

  await page.mouse.up();
  await visitor.button('Resume', race).waitFor();
  expect(await page.locator(':focus').innerText()).toContain('Resume');
});

test('on a small phone a race is started by touch, and fits with its buttons', async () => {
  const { visitor, page } = await play(PHONE);
  await visitor.button('Commands').tap();
  await page.getByRole('option', { name: '/f1 start' }).tap();
  await page.getByRole('option', { name: 'Classic race' }).tap();
  const race = await visitor.answerTo(() => visitor.button('Send').tap());

  const [message, chat] = [await race.boundingBox(), await page.locator('#scroller').boundingBox()];
  expect(message.y).toBeGreaterThanOrEqual(chat.y);
  expect(message.y + message.height).toBeLessThanOrEqual(chat.y + chat.height);
  const track = await race.locator('pre').evaluate((pre) => ({
    lines: Math.floor(pre.clientHeight / Number.parseFloat(getComputedStyle(pre).lineHeight)),
    hidden: pre.scrollWidth - pre.clientWidth,
  }));
  expect(track.lines).toBeLessThanOrEqual(27);
  expect(track.hidden).toBe(0);
});
