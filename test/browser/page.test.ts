import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UPLOAD_LIMIT } from '../../src/playground/discord/schemas.ts';
import { tempFolder } from '../support/folder.ts';
import { play } from './visit.ts';

test('a first visit says what this is, where the logs go, and what to try', async () => {
  const { page, dataDir } = await play();
  const welcome = page.locator('#welcome');
  expect(await welcome.innerText()).toContain('local stand-in for Discord');
  expect(await welcome.innerText()).toContain(dataDir);
  const suggestions = await welcome.getByRole('button').locator('b').allInnerTexts();
  expect(suggestions).toEqual(['/pet create', '/battle start', '/f1 start', '/help']);
});

test('the picker filters as one types, and is worked with the arrows, Tab and Escape', async () => {
  const { page } = await play();
  await page.keyboard.type('/batt');
  const labels = await page.getByRole('option').locator('b').allInnerTexts();
  expect(labels).toEqual(['/battle start', '/battle attack', '/battle auto']);
  await page.keyboard.press('ArrowUp');
  expect(await page.getByRole('option', { selected: true }).innerText()).toContain('/battle auto');

  for (const key of ['ArrowDown', 'Tab', 'Tab']) await page.keyboard.press(key);
  expect(await page.getByRole('option').allInnerTexts()).toEqual(['Warrior', 'Barbarian', 'Paladin']);
  await page.keyboard.press('Escape');
  expect(await page.locator(':focus').getAttribute('placeholder')).toBe('Type / for commands');
});

test('what Discord would not send is held back, with the reason', async () => {
  const { visitor, page } = await play();
  const alert = page.getByRole('alert');
  await page.keyboard.type('/pet create \n');
  expect(await alert.innerText()).toBe('This option is required.');
  await page.keyboard.type('Rex\ndragon\n');
  expect(await alert.innerText()).toBe('Pick one of the choices.');

  await visitor.button('Cancel the command').click();
  await page.keyboard.type('/report\n');
  const big = join(tempFolder(), 'big.csv');
  writeFileSync(big, Buffer.alloc(UPLOAD_LIMIT + 1));
  await page.getByLabel('file').setInputFiles(big);
  await visitor.button('Send').click();
  expect(await alert.innerText()).toBe('That file is larger than Discord allows.');
  expect(await visitor.messages.count()).toBe(0);
});

test('the other player sees a game but cannot play it, and the hint is theirs alone', async () => {
  const { visitor } = await play();
  const card = await visitor.send('/pet create Rex\ndog\n\n');
  await visitor.become('Player 2');
  const hint = await visitor.answerTo(() => visitor.button('Feed', card).click());
  expect(await hint.innerText()).toMatch(/belongs to somebody else.*Only you can see this/s);

  await visitor.become('Player 1');
  expect(await visitor.messages.count()).toBe(1);
  expect(await card.innerText()).toContain('Age 0');
});

test('Portuguese reaches the commands, the bot and the page, and a reload keeps everything', async () => {
  const { visitor, page } = await play();
  await visitor.become('Player 2');
  await visitor.button('Português').click();
  const card = await visitor.send('/pet adotar Mimi\ngat\n\n');
  const text = await card.innerText();
  expect(text).toContain('Jogador 2 usou /pet adotar');
  expect(text).toContain('Fome 15/100');

  await page.reload();
  expect(await card.innerText()).toBe(text);
  expect(await page.locator('html').getAttribute('lang')).toBe('pt-BR');
  expect(await visitor.button('Jogador 2').getAttribute('aria-pressed')).toBe('true');
  await visitor.press(card, 'Alimentar');
  expect(await card.innerText()).toContain('Idade 1');
});

test("a first visit is in the browser's language", async () => {
  const { page } = await play({ locale: 'pt-BR' });
  expect(await page.locator('#welcome').innerText()).toContain('/batalha iniciar');
});

test.each(['<img src=x onerror=alert(1)>', '**a** `b` <@1> &lt; \\_c_'])(
  'a pet called %s is shown as typed',
  async (name) => {
    const { visitor, page } = await play();
    const card = await visitor.send(`/pet create ${name}\ncat\n\n`);
    const list = await visitor.send('/pet list\n');
    await page.keyboard.type('/pet status ');
    expect(await card.innerText()).toContain(name);
    expect(await list.innerText()).toContain(name);
    expect(await page.getByRole('option').innerText()).toBe(name);
    expect(await page.locator('[onerror]').count()).toBe(0);
  },
);

test('the chat stays at its end when a picture arrives late', async () => {
  const { visitor, page } = await play({ viewport: { width: 1280, height: 800 } });
  const card = await visitor.send('/pet create Rex\ndog\n\n');
  await card.locator('.embed img').evaluate(async (picture: HTMLImageElement) => {
    await picture.decode();
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  expect(await page.locator('#scroller').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThanOrEqual(-1);
});

test("the arrow keys steer one's own race, though another player's is newer", async () => {
  const { visitor } = await play();
  const own = await visitor.send('/f1 start\n\n');
  await visitor.become('Player 2');
  const other = await visitor.send('/f1 start\n\n');
  const before = await other.innerText();
  await visitor.become('Player 1');
  await visitor.steer(own, 'ArrowLeft');
  expect([await other.innerText(), await visitor.messages.count()]).toEqual([before, 2]);
});
