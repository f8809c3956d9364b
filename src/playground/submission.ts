import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { Refusal } from './discord/refusal.ts';
import { check, UPLOAD_LIMIT } from './discord/schemas.ts';
import type { Submission } from './protocol.ts';

/** Room for the largest upload in base64, which is a third longer. */
export const BODY_LIMIT = UPLOAD_LIMIT * 1.5;

/** Discord's limit for a text option. */
const text = z.string().max(6000);

/** Discord's limit for a server nickname. */
export const NICK_LENGTH = 32;

const submission: z.ZodType<Submission> = z.object({
  locale: z.enum(['en-US', 'pt-BR']),
  action: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('command'),
      path: text,
      values: z.record(
        text,
        z.union([
          text,
          z.number(),
          z.object({ name: text, base64: z.string() }),
          z.object({ userId: text }),
          z.object({ id: text, name: text, mentionable: z.boolean() }),
        ]),
      ),
    }),
    z.object({ type: z.literal('autocomplete'), path: text, option: text, typed: text }),
    z.object({
      type: z.literal('press'),
      messageId: text,
      customId: z.string().max(100),
      values: z.array(text).optional(),
    }),
    z.object({ type: z.literal('dismiss'), messageId: text }),
    z.object({ type: z.literal('nick'), nick: z.string().trim().max(NICK_LENGTH) }),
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
