import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { HostError, hasCode, messageOf } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { perform, readSubmission } from './actions.ts';
import { Chat } from './chat.ts';
import type { ChatFile } from './discord/chat-message.ts';
import { UnsendableError } from './discord/command-data.ts';
import type { LoopbackDiscord } from './discord/discord.ts';
import { respond } from './discord/http.ts';
import { Refusal } from './discord/refusal.ts';
import { UPLOAD_LIMIT } from './discord/schemas.ts';
import { close, isLocal, listen } from './loopback.ts';
import { pageFile } from './page-files.ts';
import { PLAYERS, playerNamed } from './players.ts';
import type { ChatEvent, Outcome, Player } from './protocol.ts';

const DEFAULT_PORT = 3000;
const RECONNECT_MS = 1000;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // With no policy allowed, the browser itself refuses to parse a string as HTML.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
];

const HEADERS = new Map([
  ['content-security-policy', POLICY.join('; ')],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

function sendFile(response: ServerResponse, { name, data }: ChatFile): void {
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(name)}`;
  response.writeHead(200, { 'content-type': 'application/octet-stream', 'content-disposition': disposition });
  response.end(data);
}

/** Serves the chat page, and stands between it and the loopback Discord as a user's client would. */
export class PageServer {
  readonly #server = createServer((...call) => void this.#serve(...call));
  readonly #chat = new Chat();
  readonly #discord: LoopbackDiscord;
  readonly #dataDir: string;
  readonly #logger: Logger;

  constructor(discord: LoopbackDiscord, dataDir: string, logger: Logger) {
    this.#discord = discord.on('message', (message) => this.#chat.post(message));
    this.#dataDir = dataDir;
    this.#logger = logger;
  }

  /** Resolves to the page's address. With no port given, it takes the first free one from the default up. */
  async open(port: number | undefined): Promise<string> {
    for (let candidate = port ?? DEFAULT_PORT; ; candidate++) {
      try {
        return await listen(this.#server, candidate);
      } catch (error) {
        const taken = hasCode(error, 'EADDRINUSE');
        if (taken && port === undefined) continue;
        const problem = taken ? 'is in use' : `cannot be used (${messageOf(error)})`;
        throw new HostError(`PORT ${candidate} ${problem}. Set another, or unset it to take a free one.`);
      }
    }
  }

  close(): Promise<void> {
    return close(this.#server);
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS);
    try {
      if (!isLocal(request)) throw new Refusal(403, 0, 'Only a page on this machine may ask.');
      await this.#route(request, response);
    } catch (error) {
      let status = 500;
      if (error instanceof Refusal) status = error.status;
      else if (error instanceof UnsendableError) status = 400;
      else this.#logger.error({ err: error }, 'The playground could not answer its page');
      if (response.headersSent) response.destroy();
      else respond(response, status, { message: messageOf(error) });
    }
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?');
    const [, root, name = '', resource, id = ''] = path.split('/');
    switch (root === 'players' ? `${request.method} ${resource}` : request.method) {
      case 'GET': {
        const { type, data } = await pageFile(path);
        response.writeHead(200, { 'content-type': type }).end(data);
        return;
      }
      case 'GET events':
        return this.#stream(playerNamed(name), response);
      case 'GET files':
        return sendFile(response, this.#chat.file(playerNamed(name), id));
      case 'POST actions': {
        const exchange = perform(this.#discord, this.#chat, playerNamed(name), await readSubmission(request));
        const outcome: Outcome = { answered: await exchange.answered, choices: exchange.choices };
        return respond(response, 200, outcome);
      }
      default:
        throw new Refusal(404, 0, 'There is no such page.');
    }
  }

  #stream(player: Player, response: ServerResponse): void {
    const { bot, commands } = this.#discord;
    const setup = {
      botName: bot.username,
      players: PLAYERS,
      commands,
      dataDir: this.#dataDir,
      uploadLimit: UPLOAD_LIMIT,
    };
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(`retry: ${RECONNECT_MS}\n\n`);
    const send = (event: ChatEvent): void => void response.write(`data: ${JSON.stringify(event)}\n\n`);
    response.on('close', this.#chat.follow({ player, send }, setup));
  }
}
