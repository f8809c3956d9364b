import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { UPLOAD_LIMIT } from '../../src/playground/discord/schemas.ts';
import { tempFolder } from '../support/folder.ts';
import { LAPTOP, PHONE, play } from './visit.ts';

const TUX = {
  type: 'command',
  path: 'pet create',
  values: { name: 'Tux', species: 'penguin', coat: 'snow' },
};

test.each(['en-US', 'pt-BR'])(
  'a command on one line is understood in %s, however it is put',
  async (locale) => {
    const { visitor, actions } = await play({ locale });
    const lines = [
      '/pet create Tux penguin snow',
      '/pet create coat:snow name:Tux species:penguin',
      '/pet adotar Tux pinguim neve',
      'pet adotar nome: Tux especie: Pinguim cor: Neve',
    ];
    for (const [index, line] of lines.entries()) {
      await visitor.become(`${locale === 'en-US' ? 'Player' : 'Jogador'} ${index + 1}`);
      await visitor.send(`${line}\n`);
    }
    expect(actions).toEqual(lines.map(() => TUX));
  },
);

test('a command is pasted anywhere, and shows how it is read before it is sent', async () => {
  const { visitor, page, actions } = await play({ permissions: ['clipboard-write'] });
  await page.evaluate(() => navigator.clipboard.writeText('/pet create Tux penguin snow\n'));
  await page.keyboard.press('ControlOrMeta+V');
  expect(await page.locator('#reading b').allInnerTexts()).toEqual(['Tux', 'Penguin', 'Snow']);
  await visitor.send('\n');
  expect(actions).toEqual([TUX]);
});

test('Tab takes a command, a choice and a suggestion of the bot', async () => {
  const { visitor, page, actions } = await play();
  await visitor.send('/pet cr\tTux\tp\tsn\t\n');
  await page.keyboard.type('/pet status t');
  await page.getByRole('option', { name: 'Tux' }).waitFor();
  await visitor.send('\t\n');
  expect(actions).toEqual([TUX, { type: 'command', path: 'pet status', values: { name: 'Tux' } }]);
});

test('Enter moves on to what is still needed, and leaves a name whole', async () => {
  const { visitor, actions } = await play();
  await visitor.send('/pet create Jon Snow\ndog\n');
  expect(actions[0].values).toEqual({ name: 'Jon Snow', species: 'dog' });
});

test.each([
  ['/pet cr\n', 'Little Cat'],
  ['/pet cr\t', 'Snow White'],
  ['/pet create name:', 'Hot Dog'],
  ['/pet create ', 'Snow White'],
])('after %j, %s is a whole name, and Enter asks for the species', async (start, name) => {
  const { visitor, page, actions } = await play();
  await visitor.type(`${start}${name}\n`);
  expect(await visitor.line.inputValue()).toBe(`/pet create name:${name} species:`);
  expect(await page.locator('#notice').innerText()).toBe('');
  await visitor.send('penguin\n');
  expect(actions[0].values).toEqual({ name, species: 'penguin' });
});

test('the prompt for an optional text takes a whole value too, or none', async () => {
  const { visitor, actions } = await play();
  await visitor.send('/battle st\t\n');
  await visitor.send('/battle st\tOld Paladin\n');
  expect(actions.map(({ values }) => values)).toEqual([{}, { nickname: 'Old Paladin' }]);
});

test('the list filters as one types, and is worked with the arrows and Escape', async () => {
  const { visitor, page } = await play();
  await page.keyboard.type('/batt');
  expect(await page.getByRole('option').locator('b').allInnerTexts()).toEqual([
    '/battle start',
    '/battle attack',
    '/battle auto',
  ]);
  await page.keyboard.press('ArrowUp');
  expect(await page.getByRole('option', { selected: true }).innerText()).toContain('/battle auto');
  await page.keyboard.press('Escape');
  expect([await visitor.line.inputValue(), await page.getByRole('option').count()]).toEqual(['', 0]);
});

test('by touch, Send runs a lone match, and a whole command is put together', async () => {
  const { visitor, page, actions } = await play(PHONE);
  await page.keyboard.type('/hel');
  await visitor.answerTo(() => visitor.button('Send').tap());
  await visitor.button('Commands').tap();
  await visitor.click(page.getByRole('option', { name: '/pet create' }));
  await page.keyboard.type('Tux');
  for (const [option, choice] of [
    ['species', 'Penguin'],
    ['coat', 'Snow'],
  ]) {
    await visitor.click(visitor.button(option));
    await visitor.click(page.getByRole('option', { name: choice }));
  }
  await visitor.answerTo(() => visitor.button('Send').tap());
  expect(actions).toEqual([{ type: 'command', path: 'help', values: {} }, TUX]);
});

test('what Discord would not send is held back, with the reason', async () => {
  const { visitor, page, actions } = await play();
  for (const [line, reason] of [
    ['/pet create name:', 'This command needs name.'],
    ['/pet create Rex species:dragon', '“dragon” is not a choice for species.'],
    ['/pet create Tux snow penguin', 'Is “snow” the coat?'],
    ['/pet feed Rex', 'no place for “Rex”'],
  ]) {
    await page.keyboard.type(`${line}\n`);
    expect(await page.getByRole('alert').innerText()).toContain(reason);
    expect(await visitor.line.inputValue()).toContain(line.split(' ').at(-1));
    await page.keyboard.press('Escape');
  }
  const big = join(tempFolder(), 'big.csv');
  writeFileSync(big, Buffer.alloc(UPLOAD_LIMIT + 1));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), visitor.type('/report file:\t')]);
  await chooser.setFiles(big);
  await page.getByText('big.csv').waitFor();
  await visitor.click(visitor.button('Send'));
  expect(await page.getByRole('alert').innerText()).toBe('That file is larger than Discord allows.');
  expect(actions).toEqual([]);
});

test("a line outlasts the bot's refusal, a switch, a reload and Escape", async () => {
  const { visitor, page } = await play();
  const line = '/battle start a/b paladin';
  expect(await (await visitor.send(`${line}\n`)).innerText()).toContain('Only you');
  await expect.poll(() => visitor.line.inputValue()).toBe(line);
  await visitor.become('Player 2');
  await visitor.click(visitor.button('Português'));
  await page.reload();
  expect(await visitor.line.inputValue()).toBe(line);
  await visitor.click(visitor.line);
  for (const key of ['Escape', 'ArrowUp']) await page.keyboard.press(key);
  expect(await visitor.line.inputValue()).toBe(line);
});

test.each([
  ['phone', PHONE],
  ['laptop', LAPTOP],
])('on a %s, a refused line can be typed over', async (_, device) => {
  const { visitor, actions } = await play(device);
  await visitor.send('/battle start a/b\n');
  await expect.poll(() => visitor.line.inputValue()).not.toBe('');
  await visitor.send('/help\n');
  expect(actions.map(({ path }) => path)).toEqual(['battle start', 'help']);
});

test("the moderator's ban, which is confirmed in private, does not come back to the box", async () => {
  const { visitor, page } = await play();
  await visitor.become('Player 4');
  const [answer] = await Promise.all([
    visitor.send('/arcade ban Player 3\n'),
    page.waitForEvent('requestfinished'),
  ]);
  expect(await answer.innerText()).toContain('Player 3');
  expect(await visitor.line.inputValue()).toBe('');
});
