// Messages written by the test rather than the bot, for what the bot sends seldom or not yet.
import { expect, onTestFinished, test } from 'vitest';
import { ChatMessage } from '../../src/playground/discord/chat-message.ts';
import { LoopbackDiscord } from '../../src/playground/discord/discord.ts';
import { PageServer } from '../../src/playground/page-server.ts';
import { PLAYERS, speaking } from '../../src/playground/players.ts';
import { recordingLogger } from '../support/logger.ts';
import { visit } from './visit.ts';

/** The page, on a Discord that no bot has logged in to. */
async function openChannel() {
  const discord = await LoopbackDiscord.start();
  discord.commands = [{ name: 'ping', description: 'Something new' }];
  const server = new PageServer(discord, 'temp', recordingLogger().logger);
  onTestFinished(() => discord.stop());
  onTestFinished(() => server.close());
  const { visitor, page } = await visit(await server.open(0));
  function post(body, message = new ChatMessage(speaking(PLAYERS[1], 'en-US'), 'ping')) {
    if (body) message.write(body, []);
    discord.emit('message', message);
    return message;
  }
  return { visitor, page, post, show: (body) => visitor.answerTo(async () => post(body)) };
}

const MARKDOWN = {
  '**b** *i* _i_ __u__ ~~s~~': '<strong>b</strong> <em>i</em> <em>i</em> <u>u</u> <s>s</s>',
  '***both***': '<strong><em>both</em></strong>',
  '**Over:**now': '<strong>Over:</strong>now',
  '**a\\*\\***': '<strong>a**</strong>',
  '2 * 3 * 4 snake_case_name': '2 * 3 * 4 snake_case_name',
  '\\- \\<\\@1\\> \\\\ \\a': '- &lt;@1&gt; \\ \\a',
  '`**a**` ``b`c``': '<code>**a**</code> <code>b`c</code>',
  'a\n```js\n /\\ *x*\n```\nb': 'a\n<pre> /\\ *x*</pre>b',
  '- a\n- **b**\nc - d': '<ul><li>a</li><li><strong>b</strong></li></ul>c - d',
  '3. a\n4. b': '<ol start="3"><li>a</li><li>b</li></ol>',
  '> a\n> b\nc': '<blockquote>a\nb\n</blockquote>c',
  '>>> a\nb': '<blockquote>a\nb</blockquote>',
  '## a\n-# b\n#c': '<div role="heading" aria-level="2">a</div><small>b</small>#c',
  [`<@${PLAYERS[0].id}>`]: '<span class="mention">@Player 1</span>',
  '<b>a</b> &amp; 🐧': '&lt;b&gt;a&lt;/b&gt; &amp;amp; 🐧',
};

test("markdown is read in Discord's dialect", async () => {
  const { show } = await openChannel();
  const shown = {};
  for (const content of Object.keys(MARKDOWN)) {
    shown[content] = await (await show({ content })).locator('.text').innerHTML();
  }
  expect(shown).toEqual(MARKDOWN);
});

test('a deferred answer thinks until it is written', async () => {
  const { visitor, post } = await openChannel();
  const deferred = post(undefined);
  expect(await visitor.messages.innerText()).toContain('Fliperama is thinking…');
  await visitor.edit(visitor.messages, async () => post({ content: 'Pong' }, deferred));
  expect(await visitor.messages.locator('.text').innerText()).toBe('Pong');
});

test('an arrow key presses the newest such button that is enabled', async () => {
  const { visitor, page, show } = await openChannel();
  await visitor.become('Player 2');
  const left = (custom_id, disabled) => ({
    components: [{ type: 1, components: [{ type: 2, style: 1, custom_id, disabled, emoji: { name: '⬅️' } }] }],
  });
  await show(left('old', false));
  await show(left('new', false));
  expect(await (await show(left('off', true))).getByRole('button').isDisabled()).toBe(true);
  const [request] = await Promise.all([page.waitForRequest('**/actions'), page.keyboard.press('ArrowLeft')]);
  expect(request.postDataJSON().action.customId).toBe('new');
});

test('the chat follows new messages, but not while one is reading further up', async () => {
  const { page, show } = await openChannel();
  const tall = { content: 'line\n'.repeat(40) };
  const first = await show(tall);
  const { y, height } = await (await show(tall)).boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height);

  await first.evaluate((message) => message.scrollIntoView());
  await page.locator('#scroller.reading').waitFor();
  const place = await first.boundingBox();
  await show(tall);
  expect(Math.abs((await first.boundingBox()).y - place.y)).toBeLessThanOrEqual(1);
});

test('any registered command is offered, and one that goes unanswered says so', async () => {
  const { page } = await openChannel();
  await page.keyboard.type('/');
  await page.getByRole('option', { name: '/ping Something new' }).click();
  expect(await page.getByRole('alert').innerText()).toBe('The application did not respond');
});
