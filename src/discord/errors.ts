import { PlayerError } from '../errors.ts';
import type { Language } from '../text/languages.ts';
import { answerText } from './text/index.ts';
import { TooBigToSendError } from './uploads.ts';

export class UnknownActionError extends Error {}

/** What to tell a user whose request ended in an error that belongs to no game. */
export function explainCommonError(error: unknown, language: Language): string | undefined {
  const text = answerText[language];
  if (error instanceof PlayerError) return error.message;
  if (error instanceof UnknownActionError) return text.unknownAction;
  if (error instanceof TooBigToSendError) return text.tooBigToSend;
  return undefined;
}
