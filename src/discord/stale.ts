// A game's controls carry the turn that they were drawn for. That is how a double click counts once.
import { withNotice } from './card.ts';
import type { Reply } from './command.ts';
import { readDetail } from './custom-id.ts';
import type { Message } from './message.ts';
import type { Request } from './request.ts';
import { answerText } from './text/index.ts';

/** A button that begins something has no turn. Two presses of it within this time are a double click. */
export const DOUBLE_CLICK_MS = 2000;

/** Names one turn of one game. In a control's detail, more may follow it after a colon. */
export const turnId = (sessionId: string, turn: number): string => `${sessionId}.${turn}`;

export const sessionIdOf = (turn: string): string => turn.split('.')[0] ?? '';

/** Whether a press is from the past. A game that is over has no current turn, and a command is never stale. */
export function isStale(request: Pick<Request, 'press'>, currentTurn: string | undefined): boolean {
  return request.press !== undefined && readDetail(request, 'turn').turn !== currentTurn;
}

/** The answer to a stale press, which takes no turn. */
export function showCurrent({ language }: Pick<Request, 'language'>, card: Message): Reply {
  return { kind: 'update', message: withNotice(answerText[language].stale, card) };
}
