import {
  CloseCodes,
  type IContextFetchingStrategy,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
} from '@discordjs/ws';

/** The code of a connection that ended without a closing handshake, or never opened. */
const CUT_OFF = 1006;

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

  constructor(context: IContextFetchingStrategy, shard: number) {
    super(context, shard);
    this.ending = new Promise((resolve) => {
      this.#report = resolve;
    });
    this.#greeted = new Promise((resolve) => this.once(WebSocketShardEvents.Hello, () => resolve(true)));
    this.on(WebSocketShardEvents.Error, ({ error }) => {
      this.#error = error;
    });
  }

  open(): Promise<Ending> {
    // Whatever makes this reject also ends the connection, and is reported as its cause.
    this.connect().catch(() => {});
    return this.ending;
  }

  /** A handshake that is cut short would fail with nobody listening, so it is left to finish first. */
  async close(): Promise<void> {
    await Promise.race([this.#greeted, this.ending]);
    await this.destroy();
  }

  override async destroy({ code, reason, recover }: WebSocketShardDestroyOptions = {}): Promise<void> {
    const report = this.#report;
    if (!report) return;
    this.#report = undefined;
    const resumable = recover === WebSocketShardDestroyRecovery.Resume;
    const closure = code === CUT_OFF ? 'The connection was refused or reset' : `Closed with code ${code}`;
    report({
      next: recover === undefined ? 'giveUp' : resumable ? 'resume' : 'login',
      code,
      cause: this.#error?.message ?? reason ?? closure,
    });
    await super.destroy({ code: resumable ? CloseCodes.Resuming : CloseCodes.Normal });
  }
}
