import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { play } from './visit.ts';

test('a pet is raised to its death, and then found by autocomplete', async () => {
  const { visitor, page } = await play();
  const card = await visitor.send('/pet create Pingu penguin\n');
  expect(await card.innerText()).toContain('Hunger 15/100');
  expect(await card.getByRole('img').getAttribute('alt')).toBe(
    'A penguin chick on an ice floe, looking happy.',
  );
  await expect.poll(() => card.getByRole('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(0);

  while (await visitor.button('pet:feed', card).isVisible()) await visitor.press(card, 'pet:feed');
  expect(await visitor.button('pet:create', card).isVisible()).toBe(true);
  expect(await visitor.messages.count()).toBe(1);
  const [score] = /Score \S+/.exec(await card.innerText());

  await page.keyboard.type('/pet status pi');
  await page.getByRole('option', { name: 'Pingu' }).click();
  expect(await (await visitor.send('\n')).innerText()).toContain(score);
});

test('a battle is fought, reported, and its log downloaded', async () => {
  const { visitor, page, dataDir } = await play();
  const card = await visitor.answerTo(() =>
    visitor.click(page.getByRole('button', { name: '/battle start' })),
  );
  await visitor.press(card, 'Barbarian');
  await visitor.press(card, 'Attack');
  expect(await card.innerText()).toContain('Round 1');
  await visitor.press(card, 'Fight to the end');

  const report = await visitor.send('/report\n');
  expect(await report.innerText()).toContain('Most played hero: Barbarian');
  const answer = await visitor.ask(report, 'Download CSV');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    visitor.click(answer.getByRole('link')),
  ]);
  const log = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('player1.csv');
  expect(log).toMatch(/^[\d/]+;Bárbaro;(GANHOU|PERDEU);[\w ]+;\d+\n$/);
  expect(log).toBe(readFileSync(join(dataDir, 'player1.csv'), 'utf8'));
});

test('a battle is fought, reported and erased', async () => {
  const { visitor, dataDir } = await play();
  await visitor.press(await visitor.send('/battle start marisol barbarian\n'), 'Fight to the end');
  const report = await visitor.send('/report\n');
  expect(await report.innerText()).toMatch(/marisol.*Most played hero: Barbarian/s);
  const log = join(dataDir, 'marisol.csv');
  expect(existsSync(log)).toBe(true);

  const question = await visitor.send('/privacy delete\n');
  expect(await question.innerText()).toContain('marisol');
  await visitor.press(question, 'privacy:confirm');
  await question.getByText('Done').waitFor();
  expect(existsSync(log)).toBe(false);
  expect(await (await visitor.ask(report, 'Download CSV')).getByRole('link').count()).toBe(0);
  expect(await (await visitor.send('/privacy export\n')).innerText()).toContain('nothing stored');
});

test('an attached CSV is reported privately', async () => {
  const { visitor } = await play();
  const rows = '14/11/2023;Paladino;GANHOU;Orc;12\n15/11/2023;Paladino;PERDEU;Kobold;3\n';
  await visitor.attachToReport('my old.csv', rows);
  const text = await (await visitor.send('\n')).innerText();
  expect(text).toContain('Total points: 185');
  expect(text).toContain('Only you can see this');
});
