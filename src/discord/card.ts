import type { APIEmbed } from 'discord.js';
import type { Logger } from '../logger.ts';
import type { Button, Message } from './message.ts';

export const COLOURS = {
  pet: 0xf4a6b8,
  battle: 0xd9a441,
  f1: 0xe0483e,
  won: 0x57b368,
  over: 0x6f7380,
  info: 0x5b8def,
} as const;

/** A message with one picture. Text that a user typed goes in the embed's author, where no markdown works. */
export interface Card {
  readonly notice?: string;
  readonly embed: APIEmbed;
  readonly rows: Button[][];
  readonly draw: () => Buffer;
}

const PICTURE = 'picture.png';
const BAR_LENGTH = 10;

/** Every figure is in the text too, so a card whose picture fails goes out without it. */
export function illustrate({ notice, embed, rows, draw }: Card, logger: Logger): Message {
  try {
    const files = [{ name: PICTURE, data: draw() }];
    return {
      content: notice,
      embeds: [{ ...embed, image: { url: `attachment://${PICTURE}` } }],
      rows,
      files,
    };
  } catch (error) {
    logger.error({ err: error }, 'A picture could not be drawn');
    return { content: notice, embeds: [embed], rows };
  }
}

/** It is empty only at zero, and full only at the maximum. */
export function bar(value: number, max: number): string {
  const filled = value === max ? BAR_LENGTH : Math.min(BAR_LENGTH - 1, Math.ceil((value * BAR_LENGTH) / max));
  return '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
}
