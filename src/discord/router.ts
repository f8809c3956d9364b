import { InteractionType } from 'discord.js';
import { PlayerError, UnknownActionError } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { causeOf } from '../storage/causes.ts';
import type { Language } from '../text/languages.ts';
import { Arrivals } from './arrivals.ts';
import { type Answer, type Command, MAX_SUGGESTIONS } from './command.ts';
import { firstUsage } from './definitions.ts';
import { type Admit, Gate } from './gate.ts';
import type { Message } from './message.ts';
import { type Interaction, type Request, readRequest } from './request.ts';
import { type Address, addressOf, type Responder } from './responder.ts';
import { SlowReplies } from './slow-replies.ts';
import { answerText } from './text/index.ts';

/** What to tell a user whose request was at fault. Undefined when the fault is ours. */
export type Explain = (error: unknown, language: Language) => string | undefined;

export interface RouterParts {
  readonly commands: readonly Command[];
  readonly responder: Responder;
  readonly admit: Admit;
  readonly explain: Explain;
  readonly commandsPerMinute: number;
  readonly logger: Logger;
}

/** The one way in, and the one error boundary: whatever happens, the user gets an answer. */
export class Router {
  /** Since the start: interactions by how they arrived, and those that ended in a fault of ours. */
  readonly counters = { fresh: 0, repeated: 0, late: 0, errors: 0 };
  readonly #parts: RouterParts;
  readonly #commands: Map<string, Command>;
  readonly #arrivals = new Arrivals();
  readonly #gate: Gate;
  readonly #slowReplies: SlowReplies;

  constructor(parts: RouterParts) {
    this.#parts = parts;
    this.#commands = new Map(parts.commands.map((command) => [command.definition.name, command]));
    this.#gate = new Gate(parts.admit, parts.commandsPerMinute);
    this.#slowReplies = new SlowReplies(parts.responder);
  }

  async handle(interaction: Interaction, shard: number, replayedAt?: number): Promise<void> {
    const { responder, logger } = this.#parts;
    const arrival = this.#arrivals.judge(interaction.id, replayedAt);
    this.counters[arrival]++;
    if (arrival !== 'fresh') return logger.debug({ arrival }, 'An interaction was ignored');
    const request = readRequest(interaction, shard);
    const to = addressOf(interaction, request.language);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      await responder.suggest(to, this.#suggest(request));
      return;
    }
    const answer = this.#run(request);
    if ('work' in answer) {
      return this.#slowReplies.send(to, request.userId, answer, (error) => this.#apologise(error, request));
    }
    const redraw = this.#commands.get(request.command)?.redraw;
    if (redraw && answer.kind === 'private' && request.press?.choice !== undefined)
      return this.#refuseChoice(to, request, answer.message, redraw);
    const outcome = responder.reply(to, answer);
    answer.watch?.(
      outcome,
      (message) => responder.edit(to, message),
      (message) => responder.followUp(to, { kind: 'public', message }),
    );
    if ((await outcome).status === 'delivered' && answer.followUp)
      await responder.followUp(to, answer.followUp);
  }

  /** Tells whoever is waiting for slow work that it will not come. */
  stop(): Promise<void> {
    return this.#slowReplies.interrupt();
  }

  #commandOf(request: Request): Command {
    const command = this.#commands.get(request.command);
    if (!command) throw new UnknownActionError();
    return command;
  }

  #run(request: Request): Answer {
    try {
      return this.#gate.run(this.#commandOf(request), request);
    } catch (error) {
      return { kind: 'private', message: this.#apologise(error, request) };
    }
  }

  /**
   * Discord leaves a refused choice selected, and sends nothing if it is chosen again. Only an edit resets the menu,
   * and only a deferred update can be followed by one. The refusal goes first, since its cause may stop the edit too.
   */
  async #refuseChoice(
    to: Address,
    request: Request,
    message: Message,
    redraw: NonNullable<Command['redraw']>,
  ): Promise<void> {
    const { responder } = this.#parts;
    if ((await responder.defer(to, 'update')).status !== 'delivered') return;
    await responder.followUp(to, { kind: 'private', message });
    try {
      const card = redraw(request);
      if (card) await responder.edit(to, card);
    } catch (error) {
      this.#logFault(error, request);
    }
  }

  #suggest(request: Request): string[] {
    try {
      return this.#gate.suggest(this.#commandOf(request), request).slice(0, MAX_SUGGESTIONS);
    } catch (error) {
      if (!(error instanceof PlayerError)) this.#logFault(error, request);
      return [];
    }
  }

  #apologise(error: unknown, request: Request): Message {
    const { language } = request;
    if (error instanceof UnknownActionError) {
      const { unknownAction, unknownControl } = answerText[language];
      const command = request.press && this.#commands.get(request.command);
      return { content: command ? unknownControl(firstUsage(command.definition, language)) : unknownAction };
    }
    const explanation = error instanceof PlayerError ? error.message : this.#parts.explain(error, language);
    if (explanation !== undefined) return { content: explanation };
    this.#logFault(error, request);
    const cause = causeOf(error);
    return {
      content: answerText[language].sorry[cause === 'locked' || cause === 'diskFull' ? cause : 'other'],
    };
  }

  #logFault(error: unknown, { command, action }: Request): void {
    this.counters.errors++;
    this.#parts.logger.error({ err: error, command, action }, 'An action failed');
  }
}
