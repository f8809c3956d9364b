// What to send in place of a message that Discord refuses for what it holds. The turn that it shows is already
// saved, so the player must still get to see it. Each fallback takes something away, so a chain of them ends.
import { RESTJSONErrorCodes } from 'discord.js';
import type { Language } from '../text/languages.ts';
import { withNotice, withoutPicture } from './card.ts';
import type { Post, Reply } from './command.ts';
import { answerText } from './text/index.ts';

const MESSAGE_TOO_OLD = RESTJSONErrorCodes.MaximumNumberOfEditsToMessagesOlderThanOneHourReached;
const BLOCKED_BY_AUTOMOD = [200_000, 200_001];
export const UPLOADS_LIMITED = 400_001;

export const CODES_WITH_FALLBACK = [MESSAGE_TOO_OLD, ...BLOCKED_BY_AUTOMOD, UPLOADS_LIMITED];

export type Draft = Pick<Reply, 'kind' | 'message'>;

function withoutUploads({ kind, message }: Draft, explanation: string): Draft | undefined {
  if (message.picture) return { kind, message: withoutPicture(message) };
  return message.files && { kind, message: { content: explanation } };
}

/** First without the names that users typed, which stand in the embeds' authors; then with the controls alone. */
function withoutBlockedText({ kind, message }: Draft, explanation: string): Draft | undefined {
  if (message.content === explanation && !message.embeds) return undefined;
  if (kind === 'private' && !message.embeds?.some(({ author }) => author)) {
    return { kind, message: { content: explanation, rows: message.rows } };
  }
  const embeds = message.embeds?.map((embed) => ({ ...embed, author: undefined }));
  return { kind: 'private', message: withNotice(explanation, { ...message, embeds }) };
}

export function fallbackFor(
  draft: Draft,
  code: number,
  { language, pressedKind }: { language: Language; pressedKind: Post['kind'] },
): Draft | undefined {
  const text = answerText[language];
  if (code === UPLOADS_LIMITED) return withoutUploads(draft, text.noUploads);
  if (BLOCKED_BY_AUTOMOD.includes(code)) return withoutBlockedText(draft, text.blocked);
  if (code !== MESSAGE_TOO_OLD || draft.kind !== 'update') return undefined;
  // In an edit a role's mention pings nobody, but in a new message it would.
  return { kind: pressedKind, message: { ...draft.message, rolePings: undefined } };
}
