// What the cards of all games share.
import { LastingFault } from '../lasting-fault.ts';
import type { Logger } from '../logger.ts';
import type { Button, Message } from './message.ts';

export const COLOURS = { won: 0x57b368, over: 0x6f7380, info: 0x5b8def } as const;

const PICTURE = 'picture.png';
const BAR_LENGTH = 10;

/** Without a canvas for this platform, every picture fails. */
const pictureFault = new LastingFault('A picture could not be drawn. Cards go without theirs until one can');

export function withoutPicture({ picture, ...message }: Message): Message {
  if (!picture?.isEssential) return message;
  const [first, ...others] = message.embeds ?? [];
  const description = [first?.description, picture.description].join('\n\n');
  return { ...message, embeds: [{ ...first, description }, ...others] };
}

/** Turns a message's picture into its upload. A picture that cannot be drawn costs only itself. */
export function drawPicture(message: Message, logger: Logger): Message {
  const { picture, embeds: [first, ...others] = [] } = message;
  if (!picture) return message;
  try {
    const embeds = [{ image: { url: `attachment://${PICTURE}` }, ...first }, ...others];
    const files = [{ name: PICTURE, data: picture.draw(), description: picture.description }];
    pictureFault.passed();
    return { ...message, embeds, files };
  } catch (error) {
    pictureFault.met(error, logger);
    return withoutPicture(message);
  }
}

/** Puts a line above a card, before any that it has. */
export function withNotice(notice: string | undefined, message: Message): Message {
  return { ...message, content: [notice, message.content].filter(Boolean).join('\n') };
}

export const inRows = (buttons: readonly Button[], width: number): Button[][] =>
  buttons.flatMap((_, index) => (index % width === 0 ? [buttons.slice(index, index + width)] : []));

/** It is empty only at zero, and full only at the maximum. */
export function bar(value: number, max: number): string {
  const filled = value === max ? BAR_LENGTH : Math.min(BAR_LENGTH - 1, Math.ceil((value * BAR_LENGTH) / max));
  return '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
}
