import { RateLimitManager } from '@sapphire/ratelimits';
import { isWaitOver, MINUTE_MS } from '../calendar.ts';
import { PlayerError } from '../errors.ts';
import type { Answer, Command } from './command.ts';
import { firstUsage, isForServers } from './definitions.ts';
import { DETAILS } from './details.ts';
import { isInServer, type Request } from './request.ts';
import { answerText } from './text/index.ts';

/** Takes note of who is asking, and throws a `PlayerError` if they may not use this command here. */
export type Admit = (request: Request, command: Command) => void;

/** All that must hold before a command runs. No command checks any of it again. */
export class Gate {
  readonly #admit: Admit;
  readonly #allowances: RateLimitManager | undefined;

  constructor(admit: Admit, commandsPerMinute: number) {
    this.#admit = admit;
    this.#allowances = commandsPerMinute > 0 ? new RateLimitManager(MINUTE_MS, commandsPerMinute) : undefined;
  }

  run(command: Command, request: Request): Answer {
    const { press, userId, action, language } = request;
    const free = press !== undefined && command.cardActions?.includes(action);
    if (!free) this.#charge(request);
    this.#check(command, request);
    if (press?.owner && press.owner !== userId) {
      throw new PlayerError(answerText[language].notYours(firstUsage(command.definition, language)));
    }
    const details = action === DETAILS ? command.details?.(request) : undefined;
    if (details) return 'work' in details ? details : { kind: 'private', message: details };
    if (free && command.reposts?.(request)) this.#charge(request);
    return command.run(request);
  }

  suggest(command: Command, request: Request): string[] {
    this.#check(command, request);
    return command.suggest?.(request) ?? [];
  }

  #check(command: Command, request: Request): void {
    if (isForServers(command.definition) && !isInServer(request)) {
      throw new PlayerError(answerText[request.language].serversOnly);
    }
    this.#admit(request, command);
  }

  #charge({ userId, language }: Request): void {
    const allowance = this.#allowances?.acquire(userId);
    if (allowance && isWaitOver(allowance.expires, MINUTE_MS)) allowance.reset();
    if (allowance?.limited) {
      throw new PlayerError(answerText[language].tooFast(Math.ceil(allowance.remainingTime / 1000)));
    }
    allowance?.consume();
  }
}
