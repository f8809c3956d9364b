import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { HostError, hasCode, messageOf } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { Chat } from './chat.ts';
import { Client } from './client.ts';
import type { ChatFile } from './discord/chat-message.ts';
import { DEFAULT_CHANNEL } from './discord/chat-user.ts';
import { UnsendableError } from './discord/command-data.ts';
import type { LoopbackDiscord } from './discord/discord.ts';
import { respond } from './discord/http.ts';
import { Refusal } from './discord/refusal.ts';
import { UPLOAD_LIMIT } from './discord/schemas.ts';
import { close, isLocal, listen } from './loopback.ts';
import { pageFiles } from './page-files.ts';
import { findPlayer, ROLES, speaking } from './players.ts';
import type { ChatEvent, Player } from './protocol.ts';
import { NICK_LENGTH, readSubmission } from './submission.ts';

const DEFAULT_PORT = 3000;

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
  readonly #files = pageFiles();
  readonly #client: Client;
  readonly #discord: LoopbackDiscord;
  readonly #dataDir: string;
  readonly #logger: Logger;

  constructor(discord: LoopbackDiscord, dataDir: string, logger: Logger) {
    this.#discord = discord.on('message', (message) => this.#chat.post(message));
    this.#client = new Client(discord, this.#chat);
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
    if (root !== 'players' && request.method === 'GET') return this.#files(request, response);
    const player = findPlayer(this.#client.players, 'name', name);
    switch (`${request.method} ${root} ${resource}`) {
      case 'GET players events':
        return this.#stream(player, response);
      case 'GET players files':
        return sendFile(response, this.#chat.file(player, id));
      case 'POST players actions':
        return respond(response, 200, await this.#client.perform(player, await readSubmission(request)));
      default:
        throw new Refusal(404, 0, 'There is no such page.');
    }
  }

  #stream(player: Player, response: ServerResponse): void {
    const { bot, registry } = this.#discord;
    const setup = {
      botId: bot.id,
      botName: bot.username,
      players: this.#client.players,
      roles: ROLES,
      channelId: DEFAULT_CHANNEL,
      commands: registry.offeredTo(speaking(player, 'en-US')),
      dataDir: this.#dataDir,
      uploadLimit: UPLOAD_LIMIT,
      nickLength: NICK_LENGTH,
    };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const send = (event: ChatEvent): void => void response.write(`data: ${JSON.stringify(event)}\n\n`);
    response.on('close', this.#chat.follow({ player, send }, setup));
  }
}
