// A game's controls carry the turn that they were drawn for. That is how a double click counts once.
import { withNotice } from './card.ts';
import type { Reply } from './command.ts';
import type { Message } from './message.ts';
import type { Request } from './request.ts';
import { answerText } from './text/index.ts';

/** Names one turn of one game. */
export const turnId = (sessionId: string, turn: number): string => `${sessionId}.${turn}`;

/** Whether a press is from the past. A game that is over has no current turn, and a command is never stale. */
export function isStale({ press }: Pick<Request, 'press'>, currentTurn: string | undefined): boolean {
  return press !== undefined && press.detail !== currentTurn;
}

/** The answer to a stale press, which takes no turn. */
export function showCurrent({ language }: Pick<Request, 'language'>, card: Message): Reply {
  return { kind: 'update', message: withNotice(answerText[language].stale, card) };
}
