// A card has only what the next choice needs. The rest is behind this button, which the gate hands to the command's
// `details`, and never to its `run`. So it answers anyone, in private, and cannot take a turn.
import { PlayerError } from '../errors.ts';
import type { Language } from '../text/languages.ts';
import type { Button } from './message.ts';
import { answerText } from './text/index.ts';

export const DETAILS = 'details';

/** `detail` says which game the card shows. The button has no owner, so it must say whose game that is too. */
export function detailsButton(command: string, detail: string, language: Language): Button {
  return { id: { command, action: DETAILS, detail }, label: answerText[language].details, emoji: '🔍' };
}

/** For the details of a card whose game has been replaced by a newer one, or erased. */
export class DetailsGoneError extends PlayerError {
  constructor(language: Language) {
    super(answerText[language].detailsGone);
  }
}
