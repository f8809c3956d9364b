import type { Outcome, SlowReply } from './command.ts';
import { JobLimiter } from './job-limiter.ts';
import type { Message } from './message.ts';
import type { Address, Responder } from './responder.ts';
import { answerText } from './text/index.ts';

/** Slow work that goes wrong this early can still be answered privately, which a public defer rules out. */
const GRACE_MS = 750;

type Apologise = (error: unknown) => Message;

/** Runs every slow reply as a job, which keeps its place until its last upload has ended. */
export class SlowReplies {
  readonly #responder: Responder;
  readonly #jobs = new JobLimiter();
  /** For each reply under way, how to tell its user that the bot is stopping. */
  readonly #unanswered = new Set<() => Promise<void>>();

  constructor(responder: Responder) {
    this.#responder = responder;
  }

  async send(to: Address, userId: string, reply: SlowReply, apologise: Apologise): Promise<void> {
    try {
      await this.#jobs.run(userId, () => this.#deliver(to, reply, apologise), reply.urgent);
    } catch (error) {
      await this.#responder.reply(to, { kind: 'private', message: apologise(error) });
    }
  }

  async interrupt(): Promise<void> {
    const farewells = [...this.#unanswered].map((tell) => tell());
    this.#unanswered.clear();
    await Promise.all(farewells);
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
      await Promise.race([messages, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
      // Work that fails because the bot is stopping needs no second answer, and no line in the log.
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
