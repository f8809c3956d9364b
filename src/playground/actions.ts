import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import type { Chat } from './chat.ts';
import type { Attachment } from './discord/command-data.ts';
import type { LoopbackDiscord } from './discord/discord.ts';
import type { Exchange } from './discord/exchange.ts';
import { Refusal } from './discord/refusal.ts';
import { check, UPLOAD_LIMIT } from './discord/schemas.ts';
import { speaking } from './players.ts';
import type { Action, Locale, OptionValue, Player } from './protocol.ts';

/** Room for the largest upload in base64, which is a third longer. */
export const BODY_LIMIT = UPLOAD_LIMIT * 1.5;

/** Discord's limit for a text option. */
const text = z.string().max(6000);

interface Submission {
  readonly locale: Locale;
  readonly action: Action;
}

const submission: z.ZodType<Submission> = z.object({
  locale: z.enum(['en-US', 'pt-BR']),
  action: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('command'),
      path: text,
      values: z.record(text, z.union([text, z.object({ name: text, base64: z.string() })])),
    }),
    z.object({ type: z.literal('autocomplete'), path: text, option: text, typed: text }),
    z.object({ type: z.literal('press'), messageId: text, customId: z.string().max(100) }),
  ]),
});

export async function readSubmission(request: IncomingMessage): Promise<Submission> {
  const length = request.headers['content-length'];
  if (length === undefined) throw new Refusal(411, 0, 'The request must state its length.');
  if (Number(length) > BODY_LIMIT) throw new Refusal(413, 0, 'The request is too large.');
  const body = await json(request).catch(() => {
    throw Refusal.invalid('it is not JSON');
  });
  return check(submission, body);
}

function toOption(discord: LoopbackDiscord, value: OptionValue): string | Attachment {
  if (typeof value === 'string') return value;
  const data = Buffer.from(value.base64, 'base64');
  if (data.length > UPLOAD_LIMIT) throw new Refusal(413, 0, 'The file is too large.');
  return discord.attach(value.name, data);
}

/** Does for a player what Discord's own client would. */
export function perform(
  discord: LoopbackDiscord,
  chat: Chat,
  player: Player,
  { locale, action }: Submission,
): Exchange {
  const user = speaking(player, locale);
  switch (action.type) {
    case 'command': {
      const values = Object.entries(action.values).map(([name, value]) => [name, toOption(discord, value)]);
      return discord.command(user, action.path, Object.fromEntries(values));
    }
    case 'autocomplete':
      return discord.autocomplete(user, action.path, action.option, action.typed);
    case 'press':
      return discord.press(user, chat.message(player, action.messageId), action.customId);
  }
}
