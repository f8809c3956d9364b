import type { Message } from '../discord/message.ts';
import { packUploads, type Source } from '../discord/uploads.ts';
import type { Text } from '../text/index.ts';

export async function fileMessages(
  text: Text,
  sources: Source[],
  limit: number,
  intro = '',
): Promise<Message[]> {
  const { messages, packed } = await packUploads(sources, limit);
  const content = packed ? `${intro}\n${text.general.packed}`.trim() : intro;
  return messages.map((files, index) => (index === 0 ? { content, files } : { files }));
}
