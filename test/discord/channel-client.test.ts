import { REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ChannelClient, REST_OPTIONS } from '../../src/discord/channel-client.ts';
import { WriteStats } from '../../src/discord/write-stats.ts';
import { Refusal } from '../../src/playground/discord/refusal.ts';
import { openWorld } from '../support/arcade.ts';
import { setClock } from '../support/clock.ts';
import { recordingLogger } from '../support/logger.ts';
import { DELETED, refuseIn, UNAVAILABLE } from '../support/posts.ts';

const CHANNEL = '100000000000000300';

async function open() {
  const { discord, refusals } = await openWorld();
  const { logger } = recordingLogger();
  const stats = new WriteStats(logger);
  const client = new ChannelClient(
    new REST({ api: discord.apiUrl, ...REST_OPTIONS }),
    discord.token,
    stats,
    logger,
  );
  onTestFinished(() => {
    stats.stop();
    refusals.length = 0;
  });
  return {
    discord,
    stats,
    client,
    post: (nonce = 'one') => client.post(CHANNEL, { content: 'Hello' }, nonce),
  };
}

test('a post that is sent twice under one nonce is made once, and can be edited', async () => {
  const { discord, client, post } = await open();
  const { messageId } = await post();
  expect(await post()).toEqual({ status: 'delivered', messageId });
  await client.edit(CHANNEL, messageId, { content: 'Goodbye' });
  expect(discord.channels.posts.map(({ content }) => content)).toEqual(['Goodbye']);
});

test.each([
  ['a deleted channel', DELETED, 'refused'],
  ['an outage', UNAVAILABLE, 'failed'],
  ['a 401', new Refusal(401, 0, '401: Unauthorized'), 'refused'],
])('%s is counted, and costs only that request', async (_, refusal, status) => {
  const { discord, stats, post } = await open();
  refuseIn(discord, CHANNEL, refusal, 1);
  expect(await post()).toMatchObject({ status });
  expect(stats.lastHour().byStatus).toEqual({ [refusal.status]: 1 });
  expect(await post()).toMatchObject({ status: 'delivered' });
});

test('where uploads are limited, a post goes without its picture', async () => {
  const { discord, client } = await open();
  discord.sabotage = ({ uploads }) => uploads[0] && new Refusal(400, 400_001, 'Uploads are limited');
  const picture = { description: 'A podium', draw: () => Buffer.from('png') };
  await client.post(CHANNEL, { embeds: [{ title: 'Podium' }], picture }, 'one');
  expect(discord.channels.posts).toMatchObject([{ embeds: [{ title: 'Podium' }], files: [] }]);
});

test('a long rate limit is told at once, and does not outlast a clock that is set back', async () => {
  setClock('2027-04-10T12:00:00Z');
  const { discord, stats, post } = await open();
  refuseIn(
    discord,
    CHANNEL,
    new Refusal(429, 0, 'You are being rate limited.', {
      ...Refusal.rateLimited(60_000).headers,
      'x-ratelimit-global': 'true',
    }),
    1,
  );
  expect(await post()).toMatchObject({ status: 'limited', waitMs: expect.closeTo(60_000, -3) });
  expect(await post()).toMatchObject({ status: 'limited' });
  expect(stats.lastHour().byStatus).toEqual({ 429: 1 });
  vi.setSystemTime(new Date('2027-03-10T12:00:00Z'));
  expect(await post()).toMatchObject({ status: 'delivered' });
});
