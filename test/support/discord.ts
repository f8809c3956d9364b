import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewayBotInfo, ApplicationCommandType, GatewayCloseCodes, SnowflakeUtil } from 'discord.js';
import { messageOf } from '../../src/errors.ts';
import { LoopbackDiscord } from '../../src/playground/discord/discord.ts';
import type { Exchange } from '../../src/playground/discord/exchange.ts';
import { type Call, readCall } from '../../src/playground/discord/http.ts';
import { Refusal } from '../../src/playground/discord/refusal.ts';
import { GLOBAL } from '../../src/playground/discord/registry.ts';
import type { RegisteredCommand } from '../../src/playground/discord/schemas.ts';

const DEADLINE_MS = 3000;

const isEntryPoint = ({ type }: RegisteredCommand): boolean =>
  type === Number(ApplicationCommandType.PrimaryEntryPoint);

/** The playground's Discord, with what the playground never meets: a slow link, faults, and other applications. */
export class TestDiscord extends LoopbackDiscord {
  /** The application's install types: 0 is servers, and 1 is users. */
  installTypes = [0, 1];
  /** More fields of the application object, such as `interactions_endpoint_url`. */
  application = {};
  /** How many shards may log in at once. */
  buckets = 16;
  /** Where to send a login, in place of this stand-in's own gateway. */
  gatewayAddress: string | undefined;
  /** The delay that is added to every event, request and response. */
  latencyMs = 0;
  /** Fails a request with a `Refusal`, drops its socket with `'reset'`, or holds it up with a promise. */
  sabotage: (call: Call) => unknown = () => undefined;
  /** Why each request that broke one of Discord's rules was refused. */
  readonly refusals: string[] = [];
  readonly #deliveries = new WeakMap<Exchange, () => void>();
  #latenessMs = 0;

  /** The global commands. */
  get commands(): RegisteredCommand[] {
    return this.registry.get(GLOBAL);
  }

  set commands(commands: RegisteredCommand[]) {
    this.registry.put(GLOBAL, commands);
  }

  get connectedShards(): number {
    return [...this.gateway.sockets.values()].filter((socket) => socket.readyState === socket.OPEN).length;
  }

  /** Sends the resumes of every later login to another address. */
  set resumeAddress(url: string) {
    const dispatch = this.gateway.dispatch.bind(this.gateway);
    this.gateway.dispatch = (shard, event, data) =>
      dispatch(shard, event, event === 'READY' ? { ...data, resume_gateway_url: url } : data);
  }

  dropGateway(code: number = GatewayCloseCodes.UnknownError): void {
    for (const socket of this.gateway.sockets.values()) socket.close(code);
  }

  /** Sends the same event once more, as Discord may. */
  deliverAgain(exchange: Exchange): void {
    this.#deliveries.get(exchange)?.();
  }

  /** What `act` does reaches the bot as if it had been done `ms` ago, like an event that a resume replays. */
  deliverLate<Result>(ms: number, act: () => Result): Result {
    this.#latenessMs = ms;
    const result = act();
    this.#latenessMs = 0;
    return result;
  }

  protected override deliver(exchange: Exchange, shard: number, event: object): void {
    const timestamp = SnowflakeUtil.timestampFrom(exchange.id) - this.#latenessMs;
    const id = this.#latenessMs > 0 ? String(SnowflakeUtil.generate({ timestamp })) : exchange.id;
    if (this.#latenessMs >= DEADLINE_MS) exchange.miss();
    const send = (): void => void this.#travel().then(() => super.deliver(exchange, shard, { ...event, id }));
    this.#deliveries.set(exchange, send);
    send();
  }

  protected override async answer(request: IncomingMessage): Promise<unknown> {
    const call = await readCall(request);
    await this.#travel();
    const fate = await this.sabotage(call);
    if (fate === 'reset') return void request.socket.resetAndDestroy();
    if (fate instanceof Refusal) throw fate;
    const body = this.route(call);
    await this.#travel();
    return body;
  }

  protected override route(call: Call): unknown {
    try {
      if (call.method === 'PUT') this.#checkRegistration(call);
      const body = super.route(call);
      if (call.path[0] === 'gateway') return this.#redirect(body as APIGatewayBotInfo);
      if (call.path.join('/') !== 'applications/@me') return body;
      const installs = Object.fromEntries(this.installTypes.map((type) => [type, {}]));
      return { ...(body as object), integration_types_config: installs, ...this.application };
    } catch (error) {
      this.refusals.push(messageOf(error));
      throw error;
    }
  }

  #redirect({ url, shards, session_start_limit: limit }: APIGatewayBotInfo): APIGatewayBotInfo {
    const ownLimit = { ...limit, max_concurrency: this.buckets };
    return { url: this.gatewayAddress ?? url, shards, session_start_limit: ownLimit };
  }

  #checkRegistration({ path: [, , , scope = GLOBAL], body }: Call): void {
    const commands = body as RegisteredCommand[];
    const types = commands.flatMap((command) => command.integration_types ?? []);
    if (types.some((type) => !this.installTypes.includes(type)))
      throw Refusal.invalid('an install type is off');
    if (this.registry.get(scope).some(isEntryPoint) && !commands.some(isEntryPoint))
      throw new Refusal(400, 50240, "You cannot remove this app's Entry Point command in a bulk update.");
  }

  async #travel(): Promise<void> {
    if (this.latencyMs > 0) await sleep(this.latencyMs);
  }
}
