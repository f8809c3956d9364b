import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { InteractionType, MessageFlags } from 'discord.js';
import { messageOf } from '../../errors.ts';
import { close, isLocal, listen } from '../loopback.ts';
import { Channels } from './channels.ts';
import { type ChatMessage, snowflake } from './chat-message.ts';
import { type ChatUser, wireOrigin } from './chat-user.ts';
import { standInTime } from './clock.ts';
import { type Attachment, commandData, componentData, type OptionValues } from './command-data.ts';
import { Exchange } from './exchange.ts';
import { Gateway } from './gateway.ts';
import { type Call, readCall, respond } from './http.ts';
import { Bucket, Refusal } from './refusal.ts';
import { GLOBAL, Registry } from './registry.ts';
import { type Cause, callbackBody, check, commandList, messageBody, UPLOAD_LIMIT } from './schemas.ts';

const TOKEN_LIFE_MS = 15 * 60_000;

/** The parts of Discord that this bot uses, on this machine, for an unmodified discord.js client. */
export class LoopbackDiscord extends EventEmitter<{ message: [madeOrChanged: ChatMessage] }> {
  readonly token = randomBytes(32).toString('base64url');
  readonly bot = { id: snowflake(), username: 'Fliperama', discriminator: '0', avatar: null, bot: true };
  /** The bot, to be given as the value of a user option. */
  readonly botUser: ChatUser = {
    id: this.bot.id,
    name: this.bot.username,
    locale: 'en-US',
    guildId: null,
    bot: true,
  };
  readonly #server = createServer({ keepAliveTimeout: 60_000 }, (...call) => void this.#serve(...call));
  readonly gateway = new Gateway(this.#server, this.token, () => ({
    user: this.bot,
    application: { id: this.bot.id, flags: 0 },
    resume_gateway_url: this.#gatewayUrl,
  }));
  readonly registry = new Registry();
  readonly channels = new Channels();
  /** How many shards the application needs. */
  shards = 1;
  readonly #exchanges = new Map<string, Exchange>();
  readonly #attachments = new Map<string, Buffer>();
  readonly #globalBucket = new Bucket(50, 1000);
  #origin = '';

  async start(): Promise<this> {
    this.#origin = await listen(this.#server, 0);
    return this;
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
  command(user: ChatUser, path: string, values: OptionValues = {}): Exchange {
    const data = commandData(this.registry.offeredTo(user), user, path, values);
    return this.#interact(InteractionType.ApplicationCommand, user, path, data);
  }

  autocomplete(user: ChatUser, path: string, option: string, typed: string): Exchange {
    const data = commandData(this.registry.offeredTo(user), user, path, { [option]: typed }, option);
    return this.#interact(InteractionType.ApplicationCommandAutocomplete, user, path, data);
  }

  /** Presses a button or, with `values`, chooses in a menu. */
  press(user: ChatUser, message: ChatMessage, customId: string, values?: string[]): Exchange {
    const data = componentData(message, customId, values);
    return this.#interact(InteractionType.MessageComponent, user, message, data, values ? 'menu' : 'button');
  }

  protected deliver(_exchange: Exchange, shard: number, event: object): void {
    this.gateway.dispatch(shard, 'INTERACTION_CREATE', event);
  }

  #interact(
    type: InteractionType,
    user: ChatUser,
    source: ChatMessage | string,
    data: object,
    cause: Cause = 'command',
  ): Exchange {
    const exchange = new Exchange(type, user, source, cause);
    keepForAWhile(this.#exchanges, exchange.token, exchange);
    const event = {
      ...wireOrigin(user),
      id: exchange.id,
      token: exchange.token,
      application_id: this.bot.id,
      type,
      data,
      message: typeof source === 'string' ? undefined : this.#toWire(source),
      attachment_size_limit: UPLOAD_LIMIT,
      entitlements: [],
    };
    const shard = Number((BigInt(user.guildId ?? 0) >> 22n) % BigInt(this.shards));
    this.deliver(exchange, shard, event);
    return exchange;
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('date', new Date(standInTime()).toUTCString());
    try {
      if (!isLocal(request)) throw new Refusal(403, 0, 'Forbidden');
      respond(response, 200, await this.answer(request));
    } catch (error) {
      const refusal = error instanceof Refusal ? error : Refusal.invalid(messageOf(error));
      respond(response, refusal.status, { code: refusal.code, message: refusal.message }, refusal.headers);
    }
  }

  protected async answer(request: IncomingMessage): Promise<unknown> {
    return this.route(await readCall(request));
  }

  protected route(call: Call): unknown {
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
    const content = check(messageBody, body);
    const message =
      method === 'PATCH'
        ? exchange.edit(path.at(-1) ?? '', content, uploads)
        : exchange.followUp(content, uploads);
    this.emit('message', message);
    return this.#toWire(message);
  }

  #routeForBot(call: Call): unknown {
    const { method, path, body, authorization } = call;
    if (authorization !== `Bot ${this.token}`) throw new Refusal(401, 0, '401: Unauthorized');
    this.#globalBucket.take();
    if (path[0] === 'channels' && path[2] === 'messages') return this.#writeInChannel(call);
    if (path[0] === 'gateway') {
      const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 16 };
      return { url: this.#gatewayUrl, shards: this.shards, session_start_limit: limit };
    }
    if (path.join('/') === 'applications/@me')
      return { id: this.bot.id, name: this.bot.username, integration_types_config: { 0: {}, 1: {} } };
    if (path.at(-1) !== 'commands') throw new Refusal(404, 0, '404: Not Found');
    const [, , , scope = GLOBAL] = path;
    if (method === 'PUT') this.registry.put(scope, check(commandList, body));
    else if (method !== 'GET') throw new Refusal(405, 0, '405: Method Not Allowed');
    return this.registry
      .get(scope)
      .map((command) => ({ type: 1, ...command, id: snowflake(), application_id: this.bot.id }));
  }

  #writeInChannel(call: Call): object {
    const [, channelId = '', , id] = call.path;
    if (call.method !== (id ? 'PATCH' : 'POST')) throw new Refusal(405, 0, '405: Method Not Allowed');
    const message = id
      ? this.channels.edit(channelId, id, call)
      : this.channels.post(this.botUser, channelId, call);
    this.emit('message', message);
    return this.#toWire(message);
  }

  #toWire({ id, channelId, ephemeral, content, embeds, components }: ChatMessage): object {
    const flags = ephemeral ? MessageFlags.Ephemeral : 0;
    return { id, channel_id: channelId, author: this.bot, flags, content, embeds, components };
  }
}

function keepForAWhile<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.set(key, value);
  setTimeout(() => map.delete(key), TOKEN_LIFE_MS).unref();
}
