import type { Message } from './message.ts';
import type { Request } from './request.ts';
import { answerText } from './text/index.ts';
import { packUploads, type Source } from './uploads.ts';

export async function fileMessages(
  { language, uploadLimit }: Request,
  sources: Source[],
  intro = '',
): Promise<Message[]> {
  const { messages, packed } = await packUploads(sources, uploadLimit);
  const content = packed ? `${intro}\n${answerText[language].packed}`.trim() : intro;
  return messages.map((files, index) => (index === 0 ? { content, files } : { files }));
}
