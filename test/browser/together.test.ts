// What games for several players need of the page, with the test standing in for the bot.
import { expect, test } from 'vitest';
import { DEFAULT_CHANNEL } from '../../src/playground/discord/chat-user.ts';
import { RACERS, STAFF } from '../../src/playground/discord/roles.ts';
import { button, row } from '../playground/interaction.ts';
import { openChannel, PLAYERS } from './channel.ts';
import { clickRepeatedly } from './clicking.ts';
import { LAPTOP, PHONE } from './visit.ts';

const PONG = { type: 4, data: { content: 'Pong' } };
const pick = (more = {}) =>
  row({
    type: 3,
    custom_id: 'duel:pick:1',
    placeholder: 'Your fighter',
    options: Array.from({ length: 21 }, (_, index) => ({
      label: `Fighter ${index}`,
      value: `fighter:${index}`,
      description: `Drinks ${index}`,
      emoji: { name: '🪓' },
    })),
    ...more,
  });

test.each([
  ['phone', PHONE],
  ['laptop', LAPTOP],
])('a long menu fits a %s, and a choice can be followed up in private', async (_, device) => {
  const { visitor, page, show, answer } = await openChannel(device);
  const menu = visitor.menu('duel:pick', await show(pick()));
  await visitor.click(menu);
  const { x, y, width, height } = await page.getByRole('dialog').boundingBox();
  expect(
    [x, y, device.viewport.width - x - width, device.viewport.height - y - height].filter((gap) => gap < 0),
  ).toEqual([]);

  const choose = () => visitor.click(page.getByRole('option', { name: 'Fighter 20 Drinks 20' }));
  const event = await answer(
    choose,
    { type: 7, data: pick({ disabled: true }) },
    { content: 'Noted', flags: 64 },
  );
  expect(event.data).toMatchObject({ custom_id: 'duel:pick:1', values: ['fighter:20'] });
  expect(await visitor.messages.nth(1).innerText()).toMatch(/Player 1 got a follow-up.*Noted.*Only you/s);
  expect(await menu.isDisabled()).toBe(true);
  await visitor.become('Player 2');
  expect(await visitor.messages.count()).toBe(1);
});

test('in a menu, the arrows only move, Escape chooses nothing, and a double click only opens', async () => {
  const { visitor, page, show, answer, actions } = await openChannel();
  const menu = visitor.menu('duel:pick', await show(pick()));
  await clickRepeatedly(menu, 200);
  expect(await page.getByRole('dialog').isVisible()).toBe(true);
  for (const key of ['ArrowDown', 'Escape', 'Enter', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(key, { delay: 200 });
  expect(actions).toEqual([]);
  const event = await answer(() => page.keyboard.press('Enter'), { type: 6 });
  expect(event.data.values).toEqual(['fighter:2']);
});

test('a user option takes a player or the bot, typed or picked', async () => {
  const { visitor, page, discord, answer } = await openChannel();
  const poked = async (keys) => (await answer(() => visitor.send(keys), PONG)).data.options[0].value;
  for (const name of ['Player 3', '@player3', 'whom:jogador 3', '3']) {
    expect(await poked(`/poke ${name}\n`)).toBe(PLAYERS[2].id);
  }
  await page.keyboard.type('/poke ');
  expect(await page.getByRole('option').allInnerTexts()).toEqual([
    '@Player 1',
    '@Player 2',
    '@Player 3',
    '@Player 4',
    '@Fliperama',
  ]);
  expect(await poked('fli\t\n')).toBe(discord.bot.id);
});

test('an integer and a role are typed or picked, and an integer out of range is held back', async () => {
  const { visitor, page, answer } = await openChannel();
  const sent = async (keys) =>
    (await answer(() => visitor.send(keys), PONG)).data.options.map(({ value }) => value);
  expect(await sent('/night friday 0 @Racers\n')).toEqual(['friday', 0, RACERS.id]);
  expect(await sent('/night role:staff hour:09 day:friday\n')).toEqual(['friday', 9, STAFF.id]);
  expect(await sent('/night f\t2\n')).toEqual(['friday', 2]);
  await page.keyboard.type('/night friday 20 ');
  expect(await page.getByRole('option').allInnerTexts()).toEqual(['@Racers', '@Staff', '@everyone']);
  await visitor.line.fill('/night friday 24');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').innerText()).toContain('“24” is not a choice for hour.');
});

test("a post answers nobody, pings a role's players, and has buttons like any message", async () => {
  const { visitor, page, discord, answer } = await openChannel();
  const body = { content: `<@&${RACERS.id}> in <#${DEFAULT_CHANNEL}>`, ...row(button('f1:join')) };
  const post = await visitor.answerTo(() =>
    fetch(`${discord.apiUrl}/v10/channels/${DEFAULT_CHANNEL}/messages`, {
      method: 'POST',
      headers: { authorization: `Bot ${discord.token}` },
      body: JSON.stringify(body),
    }),
  );
  expect(await post.innerText()).toMatch(/^Fliperama\s+APP.*@Racers in #general/s);
  expect(await page.locator('[data-player]:has(.count)').count()).toBe(3);
  const press = await answer(() => visitor.ask(post, 'f1:join'), PONG);
  expect(press.message.id).toBe(discord.channels.posts[0].id);
});

test('a ping marks its player until one switches to them, and then marks the message', async () => {
  const { visitor, page, answer } = await openChannel();
  const [, second, third] = PLAYERS;
  const data = { content: `<@${second.id}> <@${third.id}>`, allowed_mentions: { users: [second.id] } };
  await answer(() => visitor.send('/ping\n'), { type: 4, data });
  const marks = async () => [
    await page.locator('[data-player]:has(.count) .name').allInnerTexts(),
    await page.locator('.pinged').count(),
  ];
  expect(await marks()).toEqual([['Player 2'], 0]);
  await visitor.become('Player 2');
  expect(await marks()).toEqual([[], 1]);
  await visitor.become('Player 3');
  expect(await marks()).toEqual([[], 0]);
});

test('only the moderator is offered a command that needs a permission', async () => {
  const { visitor, page, answer } = await openChannel();
  await page.keyboard.type('/ban\n');
  expect(await page.locator('#picker').innerText()).toContain('No command matches that');
  await visitor.become('Player 4');
  await visitor.click(visitor.line);
  expect((await answer(() => visitor.send('\n'), PONG)).data.name).toBe('ban');
});

test('a server nickname reaches the bot, every tab and user options, and can be removed', async () => {
  const { visitor, page, answer, openTab } = await openChannel();
  const other = await openTab();
  await page.keyboard.type(`/nick ${'x'.repeat(33)}\n`);
  expect(await page.getByRole('alert').innerText()).toBe('A nickname has at most 32 characters.');
  await page.keyboard.press('Escape');
  await page.keyboard.type('/nick **Zé** da Silva\n');
  await other.button('**Zé** da Silva').waitFor();
  await other.become('Player 2');
  const { data } = await answer(() => other.send('/poke silva\n'), PONG);
  expect(data.resolved.members[PLAYERS[0].id].nick).toBe('**Zé** da Silva');
  expect((await answer(() => visitor.send('/ping\n'), PONG)).member.nick).toBe('**Zé** da Silva');

  await page.keyboard.type('/nick\n');
  await other.button('Player 1').waitFor();
});
