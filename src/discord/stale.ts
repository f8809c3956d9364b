// A game's controls carry the turn that they were drawn for. That is how a double click counts once.
import type { Reply } from './command.ts';
import type { Message } from './message.ts';
import type { Request } from './request.ts';

/** Names one turn of one game. */
export const turnId = (sessionId: string, turn: number): string => `${sessionId}.${turn}`;

/** Whether a press is from the past. A game that is over has no current turn, and a command is never stale. */
export function isStale({ press }: Pick<Request, 'press'>, currentTurn: string | undefined): boolean {
  return press !== undefined && press.detail !== currentTurn;
}

/** The answer to a stale press, which takes no turn. */
export function showCurrent(_: Pick<Request, 'language'>, card: Message): Reply {
  return { kind: 'update', message: card };
}
