import { PlayerError } from '../errors.ts';
import type { Message } from './message.ts';
import type { Request } from './request.ts';
import { answerText } from './text/index.ts';
import { packUploads, type Source } from './uploads.ts';

export async function fileMessages(
  { language, uploadLimit }: Request,
  sources: Source[],
  intro = '',
): Promise<Message[]> {
  const uploads = await packUploads(sources, uploadLimit);
  if (!uploads) throw new PlayerError(answerText[language].tooBigToSend);
  const content = uploads.packed ? `${intro}\n${answerText[language].packed}`.trim() : intro;
  return uploads.messages.map((files, index) => (index === 0 ? { content, files } : { files }));
}
