import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SeededDice } from '../../src/dice.ts';
import { HostError } from '../../src/errors.ts';
import { Chat, HISTORY_LENGTH } from '../../src/playground/chat.ts';
import { ChatMessage } from '../../src/playground/discord/chat-message.ts';
import { UPLOAD_LIMIT } from '../../src/playground/discord/schemas.ts';
import { close, listen } from '../../src/playground/loopback.ts';
import { seatPlayers, speaking } from '../../src/playground/players.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { BODY_LIMIT } from '../../src/playground/submission.ts';
import { tempFolder } from '../support/folder.ts';
import { recordingLogger } from '../support/logger.ts';

const start = (settings) =>
  startPlayground({ port: 0, tickMs: 30_000, ...settings }, recordingLogger().logger, new SeededDice(1));

async function open(settings = {}) {
  const playground = await start({ dataDir: tempFolder(), ...settings });
  onTestFinished(() => playground.stop());
  return playground.url;
}

/** Unlike fetch, this sends the path and the headers as they are given. */
async function ask(url, path, { body = '', ...options } = {}): Promise<IncomingMessage> {
  const [response] = await once(request(url, { path, agent: false, ...options }).end(body), 'response');
  return response.on('error', () => response.destroy());
}

/** What one player's page does. */
async function seat(url, name, locale = 'en-US') {
  const stream = await ask(url, `/players/${name}/events`);
  const lines = createInterface(stream)[Symbol.asyncIterator]();
  async function next() {
    const { value } = await lines.next();
    return value.startsWith('data: ') ? JSON.parse(value.slice('data: '.length)) : next();
  }
  const act = (action) =>
    fetch(`${url}/players/${name}/actions`, {
      method: 'POST',
      body: JSON.stringify({ locale, action }),
    });
  async function run(path, values = {}) {
    await act({ type: 'command', path, values });
    for (;;) {
      const { message } = await next();
      if (!message.thinking) return message;
    }
  }
  return { snapshot: await next(), next, act, run };
}

const listeners = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;

describe('starting', () => {
  test('with no port set, a second playground takes a later one', async () => {
    const first = new URL(await open({ port: undefined }));
    const second = new URL(await open({ port: undefined }));
    expect(first.hostname).toBe('127.0.0.1');
    expect(Number(first.port)).toBeGreaterThanOrEqual(3000);
    expect(Number(second.port)).toBeGreaterThan(Number(first.port));
  });

  test('a port that is set and taken is an error that names PORT, and frees the data folder', async () => {
    const squatter = createServer();
    const port = Number(new URL(await listen(squatter, 0)).port);
    const dataDir = tempFolder();
    const error = await start({ dataDir, port }).catch((thrown) => thrown);
    await close(squatter);
    expect(error).toBeInstanceOf(HostError);
    expect(error.message).toContain(`PORT ${port} is in use`);
    await expect.poll(listeners).toBe(0);
    expect(await open({ dataDir, port })).toBe(`http://127.0.0.1:${port}`);
  });

  test('a data folder that is in use leaves nothing more listening', async () => {
    const dataDir = tempFolder();
    await open({ dataDir });
    const before = listeners();
    await expect(start({ dataDir })).rejects.toThrow(HostError);
    await expect.poll(listeners).toBe(before);
  });

  test('a pet is still there after a restart', async () => {
    const dataDir = tempFolder();
    const first = await start({ dataDir });
    await (await seat(first.url, 'player1')).run('pet create', { name: 'Rex', species: 'dog' });
    await first.stop();
    const card = await (await seat(await open({ dataDir }), 'player1')).run('pet status');
    expect(card.embeds[0].author.name).toContain('Rex');
  });
});

describe('guards', () => {
  test('a foreign Host or Origin is refused everywhere', async () => {
    const url = await open();
    const routes = ['GET /', 'GET /players/player1/events', 'POST /players/player1/actions'];
    for (const headers of [{ host: 'example.test' }, { origin: 'http://example.test' }, { origin: 'null' }]) {
      for (const [method, path] of routes.map((route) => route.split(' '))) {
        expect((await ask(url, path, { method, headers })).statusCode).toBe(403);
      }
    }
  });

  test('the page may load nothing from elsewhere, run nothing inline and parse no string as HTML', async () => {
    const policy = (await fetch(await open())).headers.get('content-security-policy');
    expect(policy).toContain("default-src 'none'");
    expect(policy).toContain("require-trusted-types-for 'script'");
    expect(policy).not.toMatch(/unsafe|\*|http/);
  });

  test("only the page's own files are served", async () => {
    const url = await open();
    for (const path of ['/', '/main.js', '/styles/frame.css', '/morphdom-esm.js']) {
      expect((await ask(url, path)).statusCode).toBe(200);
    }
    for (const path of ['/../chat.ts', '/%2e%2e/chat.ts', '/../package.json', '/players/nobody/events']) {
      expect((await ask(url, path)).statusCode).toBe(404);
    }
  });

  test('a bad request is refused with its reason, and harms no later one', async () => {
    const url = await open();
    const post = (options) => ask(url, '/players/player1/actions', { method: 'POST', ...options });
    expect(await text(await post({ body: '{' }))).toContain('not JSON');
    expect((await post({ headers: { 'content-length': BODY_LIMIT + 1 } })).statusCode).toBe(413);
    expect((await post({ headers: { 'transfer-encoding': 'chunked' }, body: '{}' })).statusCode).toBe(411);

    const { act, run } = await seat(url, 'player1');
    for (const action of [
      null,
      { type: 'dance' },
      { type: 'command', path: 'dance', values: {} },
      { type: 'command', path: 'pet create', values: { name: 'Rex' } },
      { type: 'command', path: 'pet create', values: { name: 'Rex', species: 'dragon' } },
      { type: 'nick', nick: 'x'.repeat(33) },
      { type: 'autocomplete', path: 'report', option: 'colour', typed: '' },
    ]) {
      expect((await act(action)).status).toBe(400);
    }
    expect((await run('help')).embeds).not.toEqual([]);
  });
});

describe('the chat', () => {
  test('a private answer, its buttons and its files reach only their player', async () => {
    const url = await open();
    const [one, two] = [await seat(url, 'player1'), await seat(url, 'player2')];
    const card = await one.run('pet create', { name: 'Rex', species: 'dog' });
    const secret = await one.run('privacy export');
    const later = await one.run('pet status');
    expect([(await two.next()).message.id, (await two.next()).message.id]).toEqual([card.id, later.id]);

    const history = async (name) => (await seat(url, name)).snapshot.messages.map(({ id }) => id);
    expect(await history('player1')).toEqual([card.id, secret.id, later.id]);
    expect(await history('player2')).toEqual([card.id, later.id]);
    const address = url + secret.downloads[0].url;
    expect(await (await fetch(address)).text()).toContain('Rex');
    expect((await fetch(address.replace('player1', 'player2'))).status).toBe(404);
    expect((await two.act({ type: 'press', messageId: secret.id, customId: 'a:b' })).status).toBe(404);
  });

  test("a file is taken up to Discord's limit, byte for byte", async () => {
    const { act, run } = await seat(await open(), 'player1');
    const upload = (data) => ({ file: { name: 'log.csv', base64: data.toString('base64') } });
    const card = await run('report', upload(Buffer.from('14/11/2023;Bárbaro;GANHOU;Orc;12', 'latin1')));
    expect(card.embeds[0].description).toContain('Barbarian');

    const send = (size) => act({ type: 'command', path: 'report', values: upload(Buffer.alloc(size)) });
    expect((await send(UPLOAD_LIMIT)).status).toBe(200);
    expect((await send(UPLOAD_LIMIT + 1)).status).toBe(413);
  });

  test('a private message is dismissed for good, by its own player alone, and a public one cannot be', async () => {
    const url = await open();
    const [own, other] = [await seat(url, 'player1'), await seat(url, 'player2')];
    const [hint, card] = [await own.run('pet feed'), await own.run('mascot')];
    const dismiss = async ({ act }, { id }) => (await act({ type: 'dismiss', messageId: id })).status;
    expect([await dismiss(other, hint), await dismiss(own, card), await dismiss(own, hint)]).toEqual([
      404, 403, 200,
    ]);
    expect((await seat(url, 'player1')).snapshot.messages).toMatchObject([{ id: card.id }]);
  });

  test('only the latest messages are kept, and an edit is not a new one', () => {
    const [player] = seatPlayers();
    const chat = new Chat();
    const events = [];
    const reader = { player, send: (event) => events.push(event) };
    const write = () => new ChatMessage(speaking(player, 'en-US'), 'help');
    const [oldest, ...kept] = Array.from({ length: HISTORY_LENGTH + 1 }, write);
    chat.follow(reader, undefined);
    for (const message of [oldest, ...kept, kept[0]]) chat.post(message);
    expect(events.filter(({ type }) => type === 'forget')).toEqual([{ type: 'forget', id: oldest.id }]);

    chat.follow(reader, undefined);
    expect(events.at(-1).messages.map(({ id }) => id)).toEqual(kept.map(({ id }) => id));
  });
});
