import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ComponentType, InteractionType } from 'discord.js';
import { messageOf } from '../../errors.ts';
import { close, isLocal, listen } from '../loopback.ts';
import { type ChatMessage, type ChatUser, snowflake } from './chat-message.ts';
import { type Attachment, commandData } from './command-data.ts';
import { Exchange } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { type Call, readCall, respond } from './http.ts';
import { Bucket, Refusal } from './refusal.ts';
import {
  callbackBody,
  check,
  commandList,
  messageBody,
  type RegisteredCommand,
  UPLOAD_LIMIT,
} from './schemas.ts';

const TOKEN_LIFE_MS = 15 * 60_000;

interface Events {
  /** A message was made or changed. */
  message: [ChatMessage];
  /** A request was refused on its merits. */
  refusal: [Refusal];
}

/** The parts of Discord that this bot uses, on this machine, for an unmodified discord.js client. */
export class LoopbackDiscord extends EventEmitter<Events> {
  readonly token = randomBytes(32).toString('base64url');
  readonly bot = { id: snowflake(), username: 'Fliperama', discriminator: '0', avatar: null, bot: true };
  readonly #server = createServer({ keepAliveTimeout: 60_000 }, (...call) => void this.#serve(...call));
  readonly gateway = new Gateway(this.#server, this.token, () => ({
    user: this.bot,
    application: { id: this.bot.id, flags: 0 },
    resume_gateway_url: this.#gatewayUrl,
  }));
  commands: RegisteredCommand[] = [];
  /** The application's settings: its install types (0 servers, 1 users) and how many shards it needs. */
  installTypes = [0, 1];
  shards = 1;
  /** One way, for every event, request and response. */
  latencyMs = 0;
  /** Lets a test fail a request. */
  sabotage: (call: Call) => Refusal | undefined = () => undefined;
  readonly #exchanges = new Map<string, Exchange>();
  readonly #attachments = new Map<string, Buffer>();
  readonly #globalBucket = new Bucket(50, 1000);
  #origin = '';

  static async start(): Promise<LoopbackDiscord> {
    const discord = new LoopbackDiscord();
    discord.#origin = await listen(discord.#server, 0);
    return discord;
  }

  get apiUrl(): string {
    return `${this.#origin}/api`;
  }

  get #gatewayUrl(): string {
    return this.#origin.replace('http', 'ws');
  }

  async stop(): Promise<void> {
    this.gateway.close();
    await close(this.#server);
  }

  /** Hosts a user's file, to be given as the value of an option. */
  attach(filename: string, data: Buffer): Attachment {
    const id = snowflake();
    keepForAWhile(this.#attachments, id, data);
    return { id, filename, size: data.length, url: `${this.#origin}/attachments/${id}` };
  }

  /** Runs a slash command, such as `pet create`. */
  command(user: ChatUser, path: string, values: Record<string, string | Attachment> = {}): Exchange {
    const data = commandData(this.commands, path, values);
    return this.#interact(InteractionType.ApplicationCommand, user, path, data);
  }

  autocomplete(user: ChatUser, path: string, option: string, typed: string): Exchange {
    const data = commandData(this.commands, path, { [option]: typed }, option);
    return this.#interact(InteractionType.ApplicationCommandAutocomplete, user, path, data);
  }

  press(user: ChatUser, message: ChatMessage, customId: string): Exchange {
    const data = { custom_id: customId, component_type: ComponentType.Button };
    return this.#interact(InteractionType.MessageComponent, user, message, data);
  }

  #interact(type: InteractionType, user: ChatUser, source: ChatMessage | string, data: object): Exchange {
    const exchange = new Exchange(type, user, source);
    keepForAWhile(this.#exchanges, exchange.token, exchange);
    const who = { id: user.id, username: user.name, discriminator: '0', avatar: null };
    const event = {
      ...(user.guildId ? { guild_id: user.guildId, member: { user: who, permissions: '0' } } : { user: who }),
      id: exchange.id,
      token: exchange.token,
      application_id: this.bot.id,
      type,
      data,
      locale: user.locale,
      message: typeof source === 'string' ? undefined : this.#toWire(source),
      attachment_size_limit: UPLOAD_LIMIT,
      app_permissions: '0',
      entitlements: [],
      authorizing_integration_owners: {},
    };
    const shard = Number((BigInt(user.guildId ?? 0) >> 22n) % BigInt(this.shards));
    void this.#travel().then(() => this.gateway.dispatch(shard, 'INTERACTION_CREATE', event));
    return exchange;
  }

  async #travel(): Promise<void> {
    if (this.latencyMs > 0) await sleep(this.latencyMs);
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    let sabotage: Refusal | undefined;
    try {
      if (!isLocal(request)) throw new Refusal(403, 0, 'Forbidden');
      const call = await readCall(request);
      await this.#travel();
      sabotage = this.sabotage(call);
      if (sabotage) throw sabotage;
      const body = this.#route(call);
      await this.#travel();
      respond(response, 200, body);
    } catch (error) {
      const refusal = error instanceof Refusal ? error : Refusal.invalid(messageOf(error));
      if (!sabotage && !request.errored) this.emit('refusal', refusal);
      respond(response, refusal.status, { code: refusal.code, message: refusal.message }, refusal.headers);
    }
  }

  #route(call: Call): unknown {
    const { method, path, body, uploads } = call;
    const [root, id = '', token = ''] = path;
    if (root === 'attachments' && this.#attachments.has(id)) return this.#attachments.get(id);
    if (root !== 'interactions' && root !== 'webhooks') return this.#routeForBot(call);
    const exchange = this.#exchanges.get(token);
    if (!exchange) throw new Refusal(401, 50027, 'Invalid Webhook Token');
    if (root === 'interactions') {
      const message = exchange.answer(check(callbackBody, body), uploads);
      if (message) this.emit('message', message);
      return undefined;
    }
    const message = exchange[method === 'PATCH' ? 'edit' : 'followUp'](check(messageBody, body), uploads);
    this.emit('message', message);
    return this.#toWire(message);
  }

  #routeForBot({ method, path, body, authorization }: Call): unknown {
    if (authorization !== `Bot ${this.token}`) throw new Refusal(401, 0, '401: Unauthorized');
    this.#globalBucket.take();
    if (path[0] === 'gateway') {
      const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };
      return { url: this.#gatewayUrl, shards: this.shards, session_start_limit: limit };
    }
    if (path.join('/') === 'applications/@me') {
      const installs = Object.fromEntries(this.installTypes.map((type) => [type, {}]));
      return { id: this.bot.id, name: this.bot.username, integration_types_config: installs };
    }
    if (method !== 'PUT' || path.at(-1) !== 'commands') throw new Refusal(404, 0, '404: Not Found');
    const commands = check(commandList, body);
    const types = commands.flatMap((command) => command.integration_types ?? []);
    if (types.some((type) => !this.installTypes.includes(type)))
      throw Refusal.invalid('an install type is off');
    this.commands = commands;
    return commands.map((command) => ({ ...command, id: snowflake(), application_id: this.bot.id }));
  }

  #toWire({ id, content, embeds, components }: ChatMessage): object {
    return { id, channel_id: this.bot.id, author: this.bot, content, embeds, components };
  }
}

function keepForAWhile<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.set(key, value);
  setTimeout(() => map.delete(key), TOKEN_LIFE_MS).unref();
}
