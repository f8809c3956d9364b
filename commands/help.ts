import { command } from '../src/definitions.ts';
import type { Command } from '../src/discord/command.ts';
import { textFor } from '../src/text/index.ts';
import { helpMessage } from '../src/views/help.ts';

export function helpCommand(): Command {
  return {
    definition: command('help'),
    run: ({ locale }) => ({ kind: 'private', message: helpMessage(textFor(locale)) }),
  };
}
