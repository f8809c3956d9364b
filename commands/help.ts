import { helpMessage } from '../src/community/help/cards.ts';
import type { Command } from '../src/discord/command.ts';
import { command } from '../src/discord/definitions.ts';
import { textFor } from '../src/text/index.ts';

export function helpCommand(): Command {
  return {
    definition: command('help'),
    run: ({ locale }) => ({ kind: 'private', message: helpMessage(textFor(locale)) }),
  };
}
