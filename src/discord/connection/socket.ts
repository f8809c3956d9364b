import {
  CloseCodes,
  type IContextFetchingStrategy,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { GatewayOpcodes, type GatewaySendPayload } from 'discord.js';
import type { WebSocket } from 'ws';

/** The code of a connection that ended without a closing handshake, or never opened. */
const CUT_OFF = 1006;
/** How long Discord has to greet a connection, and to finish a resume. discord.js puts its own limit on a login. */
export const DEADLINE_MS = 20_000;

export interface Ending {
  readonly next: 'resume' | 'login' | 'giveUp';
  readonly code: number | undefined;
  readonly cause: string;
}

/**
 * One connection to the gateway. discord.js's shard reconnects twice a second for ever, even after it has been
 * destroyed. Every way in which it ends goes through `destroy`, so this one reports its ending there, and stays shut.
 */
export class Socket extends WebSocketShard {
  readonly ending: Promise<Ending>;
  readonly #greeted: Promise<unknown>;
  #report: ((ending: Ending) => void) | undefined;
  #error: Error | undefined;
  #hasAskedToResume = false;
  #deadline: NodeJS.Timeout | undefined;

  constructor(context: IContextFetchingStrategy, shard: number) {
    super(context, shard);
    this.ending = new Promise((resolve) => {
      this.#report = resolve;
    });
    this.#greeted = new Promise((resolve) => this.once(WebSocketShardEvents.Hello, () => resolve(true)));
    this.on(WebSocketShardEvents.Error, ({ error }) => {
      this.#error = error;
    });
    this.on(WebSocketShardEvents.Hello, () => clearTimeout(this.#deadline));
    this.on(WebSocketShardEvents.Resumed, () => clearTimeout(this.#deadline));
  }

  open(): Promise<Ending> {
    this.#startDeadline('The gateway sent no greeting');
    // Whatever makes this reject also ends the connection, and is reported as its cause.
    this.connect().catch(() => {});
    return this.ending;
  }

  /** discord.js would go on to open a connection that it had only begun, so that is left to finish first. */
  async close(): Promise<void> {
    await Promise.race([this.#greeted, this.ending]);
    await this.destroy();
  }

  override send(payload: GatewaySendPayload): Promise<void> {
    if (payload.op !== GatewayOpcodes.Resume) return super.send(payload);
    // discord.js would ask again at once, for as long as the gateway turned it down.
    if (this.#hasAskedToResume)
      return this.destroy({
        reason: 'The gateway asked for another resume',
        recover: WebSocketShardDestroyRecovery.Resume,
      });
    this.#hasAskedToResume = true;
    this.#startDeadline('The gateway did not finish a resume');
    return super.send(payload);
  }

  override async destroy({ code, reason, recover }: WebSocketShardDestroyOptions = {}): Promise<void> {
    const report = this.#report;
    if (!report) return;
    this.#report = undefined;
    clearTimeout(this.#deadline);
    const resumable = recover === WebSocketShardDestroyRecovery.Resume;
    const closure = code === CUT_OFF ? 'The connection was refused or reset' : `Closed with code ${code}`;
    report({
      next: recover === undefined ? 'giveUp' : resumable ? 'resume' : 'login',
      code,
      cause: this.#error?.message ?? reason ?? closure,
    });
    // discord.js only stops listening to a handshake that is under way, and its failure would then end the process.
    const { connection } = this as unknown as { connection: WebSocket | null };
    connection?.on('error', () => {});
    await super.destroy({ code: resumable ? CloseCodes.Resuming : CloseCodes.Normal });
    connection?.terminate();
  }

  #startDeadline(reason: string): void {
    clearTimeout(this.#deadline);
    const recover = WebSocketShardDestroyRecovery.Reconnect;
    this.#deadline = setTimeout(() => void this.destroy({ reason, recover }), DEADLINE_MS);
  }
}
