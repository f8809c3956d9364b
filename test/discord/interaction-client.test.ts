import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InteractionClient } from '../../src/discord/interaction-client.ts';
import { WriteStats } from '../../src/discord/write-stats.ts';
import { close, listen } from '../../src/playground/loopback.ts';
import { recordingLogger } from '../support/logger.ts';

async function sendTo(answer) {
  const server = createServer(answer);
  const { logger, lines } = recordingLogger();
  const client = new InteractionClient(await listen(server, 0), new WriteStats(logger));
  onTestFinished(async () => {
    await client.close();
    await close(server);
  });
  const outcome = await client.send({ method: 'PATCH', route: '/webhooks/1/secret', body: {} }, 20_000);
  return { outcome, log: lines.join('') };
}

test.each([
  [200, { 'x-ratelimit-remaining': '1', 'x-ratelimit-reset-after': '2' }, { status: 'delivered' }],
  [
    200,
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.5' },
    { status: 'delivered', waitMs: 1500 },
  ],
  [429, { 'retry-after': '40', 'x-ratelimit-reset-after': '1' }, { status: 'limited', waitMs: 40_000 }],
  [429, {}, { status: 'limited', waitMs: 5000 }],
  [400, {}, { status: 'failed' }],
  [502, {}, { status: 'failed' }],
  [401, {}, { status: 'refused' }],
  [403, {}, { status: 'refused' }],
  [404, {}, { status: 'refused' }],
])('an answer of %d with %j is %j', async (status, headers, expected) => {
  const { outcome } = await sendTo((_, response) => response.writeHead(status, headers).end());
  expect(outcome).toEqual(expected);
});

test('a request names the library, and carries no bot token', async () => {
  let seen;
  await sendTo((request, response) => {
    seen = request;
    response.end();
  });
  expect([seen.url, seen.headers.authorization]).toEqual(['/v10/webhooks/1/secret', undefined]);
  expect(seen.headers['user-agent']).toMatch(/^DiscordBot \(/);
});

test.each([
  ["Discord's error", (_, response) => response.writeHead(404).end('{"code":10008}'), '10008'],
  ["a proxy's page", (request, response) => response.writeHead(502).end(request.url), '502'],
  ["Cloudflare's page", (_, response) => response.writeHead(429).end('<html>1015'), 'is blocking'],
  [
    'a rate limit',
    (_, response) =>
      response.writeHead(429, { 'x-ratelimit-scope': 'shared', 'x-ratelimit-bucket': 'abc' }).end('{}'),
    '"scope":"shared","bucket":"abc"',
  ],
  ['a broken connection', (request) => request.destroy(), 'closed'],
])('%s is logged with its cause, and without the token', async (_, answer, cause) => {
  const { log } = await sendTo(answer);
  expect(log).toContain(cause);
  expect(log).not.toContain('secret');
});

test('an answer never waits behind edits, and an edit that waited too long is never sent', async () => {
  const held = [];
  const server = createServer((request, response) =>
    request.url.includes('held') ? held.push(response) : response.end(),
  );
  const paths = [];
  server.on('request', ({ url }) => paths.push(url));
  const client = new InteractionClient(await listen(server, 0), new WriteStats(recordingLogger().logger));
  onTestFinished(async () => {
    await client.close();
    await close(server);
  });
  const send = (method, route, timeoutMs = 20_000) => client.send({ method, route, body: {} }, timeoutMs);
  const edits = Array.from({ length: 160 }, () => send('PATCH', '/held'));
  await vi.waitFor(() => expect(held).toHaveLength(160));
  const late = send('PATCH', '/late', 0);
  expect(await send('POST', '/answer')).toEqual({ status: 'delivered' });
  await new Promise((resolve) => setTimeout(resolve));
  for (const response of held) response.end();
  await Promise.all(edits);
  expect(await late).toEqual({ status: 'failed' });
  expect(paths).not.toContain('/v10/late');
});
