import { InteractionType } from 'discord.js';
import { PlayerError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import type { Language } from '../text/languages.ts';
import { drawPicture } from './card.ts';
import { type Answer, type Command, MAX_SUGGESTIONS, type Reply, type SlowReply } from './command.ts';
import { firstUsage } from './definitions.ts';
import { explainCommonError, UnknownActionError } from './errors.ts';
import { JobLimiter } from './job-limiter.ts';
import { type Interaction, type Request, readRequest } from './request.ts';
import type { Address, Responder } from './responder.ts';
import { answerText } from './text/index.ts';

/** What to tell a user whose request was at fault. Undefined when the fault is ours. */
export type Explain = (error: unknown, language: Language) => string | undefined;

/** Slow work that goes wrong this early can still be answered privately, which a public defer rules out. */
const GRACE_MS = 750;

/** The one way in, and the one error boundary: whatever happens, the user gets an answer. */
export class Router {
  readonly #commands: Map<string, Command>;
  readonly #responder: Responder;
  readonly #explain: Explain;
  readonly #jobs = new JobLimiter();
  readonly #logger: Logger;

  constructor(commands: Command[], responder: Responder, explain: Explain, logger: Logger) {
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#responder = responder;
    this.#explain = explain;
    this.#logger = logger;
  }

  async handle(interaction: Interaction, shard: number): Promise<void> {
    const request = readRequest(interaction, shard);
    // A race holds on to its address, which must not keep the whole interaction alive.
    const to = { id: interaction.id, token: interaction.token, application_id: interaction.application_id };
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      await this.#responder.suggest(to, this.#suggest(request));
      return;
    }
    const answer = this.#run(request);
    await ('work' in answer ? this.#replySlowly(to, request, answer) : this.#reply(to, answer));
  }

  #run(request: Request): Answer {
    try {
      const command = this.#commands.get(request.command);
      if (!command) throw new UnknownActionError();
      if (request.press?.owner && request.press.owner !== request.userId) {
        const { language } = request;
        throw new PlayerError(answerText[language].notYours(firstUsage(command.definition, language)));
      }
      return command.run(request);
    } catch (error) {
      return this.#apologise(error, request);
    }
  }

  #suggest(request: Request): string[] {
    try {
      return this.#commands.get(request.command)?.suggest?.(request).slice(0, MAX_SUGGESTIONS) ?? [];
    } catch (error) {
      this.#logger.error({ err: error, command: request.command }, 'Autocomplete failed');
      return [];
    }
  }

  async #reply(to: Address, reply: Reply): Promise<void> {
    const outcome = this.#responder.reply(to, {
      ...reply,
      message: drawPicture(reply.message, this.#logger),
    });
    reply.watch?.(outcome, (message) => this.#responder.edit(to, message));
    await outcome;
  }

  async #replySlowly(to: Address, request: Request, { kind, work }: SlowReply): Promise<void> {
    const messages = this.#jobs.run(request.userId, async () =>
      (await work()).map((each) => drawPicture(each, this.#logger)),
    );
    try {
      await Promise.race([messages, new Promise((resolve) => setTimeout(resolve, GRACE_MS))]);
    } catch (error) {
      return this.#reply(to, this.#apologise(error, request));
    }
    const ready = messages.catch((error: unknown) => [this.#apologise(error, request).message]);
    const { status } = await this.#responder.defer(to, kind);
    if (status === 'refused') return;
    await this.#responder.complete(to, kind, await ready, { content: answerText[request.language].sorry });
  }

  #apologise(error: unknown, request: Request): Reply {
    const explanation = explainCommonError(error, request.language) ?? this.#explain(error, request.language);
    if (explanation === undefined) {
      this.#logger.error(
        { err: error, command: request.command, action: request.action },
        'An action failed',
      );
    }
    return { kind: 'private', message: { content: explanation ?? answerText[request.language].sorry } };
  }
}
