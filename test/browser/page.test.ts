import { expect, test } from 'vitest';
import { PHONE, play } from './visit.ts';

test('a first visit says what this is, where the logs go, and what to try', async () => {
  const { page, dataDir } = await play();
  const welcome = page.locator('#welcome');
  expect(await welcome.innerText()).toContain('local stand-in for Discord');
  expect(await welcome.innerText()).toContain(dataDir);
  const suggestions = await welcome.getByRole('button').locator('b').allInnerTexts();
  expect(suggestions).toEqual(expect.arrayContaining(['/pet create', '/battle start', '/f1 start', '/help']));
});

test('the other player sees a game but cannot play it, and the hint is theirs alone', async () => {
  const { visitor } = await play();
  const card = await visitor.send('/pet create Rex dog\n');
  await visitor.become('Player 2');
  const hint = await visitor.ask(card, 'pet:feed');
  expect(await hint.innerText()).toContain('Only you can see this');

  await visitor.become('Player 1');
  expect(await visitor.messages.count()).toBe(1);
  expect(await card.innerText()).toContain('Age 0');
});

test("a switch of player hides the last one's private messages before the server answers", async () => {
  const { visitor, page } = await play();
  await visitor.send('/pet create Rex dog\n');
  await visitor.send('/f1 start daily\n');
  await page.route('**/player2/events', () => undefined);
  await visitor.button('Player 2').click();
  expect(await visitor.messages.allInnerTexts()).toEqual([expect.stringContaining('Rex')]);
});

test('Portuguese reaches the commands, the bot and the page, and a reload keeps everything', async () => {
  const { visitor, page } = await play();
  await visitor.become('Player 2');
  await visitor.click(visitor.button('Português'));
  const card = await visitor.send('/pet adotar Mimi gato\n');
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
    const card = await visitor.send(`/pet create ${name} cat\n`);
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
  const card = await visitor.send('/pet create Rex dog\n');
  await card.locator('.embed img').evaluate(async (picture: HTMLImageElement) => {
    await picture.decode();
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  expect(await page.locator('#scroller').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThanOrEqual(-1);
});

test("in Portuguese, a battle's first nickname is Portuguese", async () => {
  const { visitor } = await play({ locale: 'pt-BR' });
  expect(await (await visitor.send('/batalha iniciar bárbaro\n')).innerText()).toContain('jogador1');
});

test('each tab keeps its own player over a reload', async () => {
  const { visitor, openTab } = await play();
  await visitor.become('Player 3');
  const other = await openTab();
  await other.become('Player 2');
  for (const [tab, player] of [
    [visitor, 'Player 3'],
    [other, 'Player 2'],
  ]) {
    await tab.page.reload();
    expect(await tab.button(player).getAttribute('aria-pressed')).toBe('true');
  }
});

test('a stop is told until it is over, keeps what was typed, and loses no game', async () => {
  const { visitor, page, restart } = await play();
  const alert = page.locator('#notice');
  await visitor.press(await visitor.send('/pet create Rex dog\n'), 'pet:feed');
  await restart(async () => {
    await alert.getByText('The playground has stopped').waitFor();
    await page.keyboard.type('/pet status Rex\n');
    await expect.poll(() => visitor.line.inputValue()).toBe('/pet status Rex');
  });
  expect([await alert.isVisible(), await visitor.line.inputValue()]).toEqual([false, '/pet status Rex']);
  const card = await visitor.send('\n');
  expect(await card.innerText()).toContain('Age 1');
});

test('on a phone every button is big enough for a thumb, and nothing is wider than the screen', async () => {
  const { visitor, page } = await play(PHONE);
  expect((await page.locator('#welcome h2').boundingBox()).y).toBeGreaterThan(44);
  await visitor.send('/pet create Rex dog\n');
  const boxes = await page
    .locator('button:visible')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(10);
  expect(boxes.filter(({ width, height, right }) => width < 44 || height < 44 || right > 360)).toEqual([]);
});

test.each(['en-US', 'pt-BR'])(
  'in %s, the first button of the first screen opens the daily race',
  async (locale) => {
    const { visitor, page } = await play({ locale });
    const card = await visitor.answerTo(() => page.locator('#welcome').getByRole('button').first().click());
    expect(await visitor.button('f1:gap', card).count()).toBe(3);
  },
);
