import type { Outcome, SlowReply } from './command.ts';
import type { Message } from './message.ts';
import type { Address, Responder } from './responder.ts';
import { sleep } from './retry.ts';
import { answerText } from './text/index.ts';

/** Slow work that goes wrong this early can still be answered privately, which a public defer rules out. */
const DEFER_AFTER_MS = 750;
const JOBS_AT_ONCE = 4;

type Apologise = (error: unknown) => Message;

/** Runs one slow reply at a time for each user, and a few in all. Each keeps its place until its last upload ends. */
export class SlowReplies {
  readonly #responder: Responder;
  readonly #busyUsers = new Set<string>();
  /** For each reply under way, how to tell its user that the bot is stopping. */
  readonly #unanswered = new Set<() => Promise<void>>();

  constructor(responder: Responder) {
    this.#responder = responder;
  }

  async send(to: Address, userId: string, reply: SlowReply, apologise: Apologise): Promise<void> {
    const { busy } = answerText[to.language];
    const refuse = async (message: Message): Promise<void> => {
      await this.#responder.reply(to, { kind: 'private', message });
    };
    if (this.#busyUsers.has(userId)) return refuse({ content: busy.user });
    if (!reply.urgent && this.#busyUsers.size >= JOBS_AT_ONCE) return refuse({ content: busy.all });
    this.#busyUsers.add(userId);
    await this.#deliver(to, reply, apologise)
      .finally(() => this.#busyUsers.delete(userId))
      .catch((error: unknown) => refuse(apologise(error)));
  }

  async interrupt(): Promise<void> {
    const notices = [...this.#unanswered].map((tell) => tell());
    this.#unanswered.clear();
    await Promise.all(notices);
  }

  async #deliver(to: Address, { kind, work }: SlowReply, apologise: Apologise): Promise<void> {
    let deferral: Promise<Outcome> | undefined;
    const defer = async (): Promise<boolean> => {
      deferral ??= this.#responder.defer(to, kind);
      return (await deferral).status !== 'refused';
    };
    const tell = async (): Promise<void> => {
      if (await defer()) await this.#responder.edit(to, { content: answerText[to.language].restarting });
    };
    const messages = work();
    this.#unanswered.add(tell);
    try {
      // Work that fails because the bot is stopping needs no second answer, and no line in the log.
      await Promise.race([messages, sleep(DEFER_AFTER_MS)]).catch((error: unknown) => {
        if (this.#unanswered.has(tell)) throw error;
      });
      const ending = messages.catch((error: unknown) =>
        this.#unanswered.has(tell) ? [apologise(error)] : [],
      );
      const [deferred, ready] = await Promise.all([defer(), ending]);
      if (deferred && this.#unanswered.has(tell)) await this.#responder.complete(to, kind, ready);
    } finally {
      this.#unanswered.delete(tell);
    }
  }
}
