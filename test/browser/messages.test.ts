// Messages written by the test rather than the bot, for what the bot sends seldom or not yet.
import { expect, onTestFinished, test, vi } from 'vitest';
import { openChannel, PLAYERS } from './channel.ts';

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
  'a\n-# b\n#c': 'a\n<small>b</small>#c',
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

test("a time is shown in the reader's zone, or as a distance from now", async () => {
  const { show } = await openChannel({ timezoneId: 'America/Sao_Paulo' });
  const soon = Math.round(Date.now() / 1000) + 300;
  const message = await show({ content: `<t:1700000000:F> <t:${soon}:R> <t:${soon - 70 * 86_400}:R>` });
  const times = await message.locator('.text time').allInnerTexts();
  expect(times.map((time) => time.replace(/\s/g, ' '))).toEqual([
    'Tuesday, November 14, 2023 at 7:13 PM',
    'in 5 minutes',
    '2 months ago',
  ]);
});

test('an embed changes colour with an edit', async () => {
  const { visitor, post } = await openChannel();
  const card = post({ embeds: [{ title: 'Well', color: 0x00ff00 }] });
  await visitor.edit(visitor.messages, async () =>
    post({ embeds: [{ title: 'Ill', color: 0xff0000 }] }, card),
  );
  const colour = await visitor.messages
    .locator('.embed')
    .evaluate((embed) => getComputedStyle(embed).borderLeftColor);
  expect(colour).toBe('rgb(255, 0, 0)');
});

test('an answer that is taller than the chat opens at its start', async () => {
  const { visitor, page, show } = await openChannel();
  await visitor.become('Player 2');
  const { y } = await (await show({ content: 'line\n'.repeat(80) })).boundingBox();
  expect(Math.abs(y - (await page.locator('#scroller').boundingBox()).y)).toBeLessThanOrEqual(1);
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
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  const deadline = vi.spyOn(AbortSignal, 'timeout').mockImplementation(() => timeout(0));
  onTestFinished(() => deadline.mockRestore());
  await page.keyboard.type('/');
  await page.getByRole('option', { name: '/ping Something new' }).click();
  expect(await page.getByRole('alert').innerText()).toBe('The application did not respond');
});
