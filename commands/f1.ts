import type { Arcade } from '../src/arcade.ts';
import { choice, command, oneOf, subcommand } from '../src/definitions.ts';
import type { Command } from '../src/discord/command.ts';
import { UnknownActionError } from '../src/discord/router.ts';
import { Mistake } from '../src/errors.ts';
import { RACE_MODES } from '../src/games/f1/rules.ts';
import { textFor } from '../src/text/index.ts';
import { CONTROLS } from '../src/views/race.ts';

const definition = command(
  'f1',
  subcommand(
    'f1 start',
    choice('f1 start mode', RACE_MODES, (text) => text.race.modes),
  ),
);

export function f1Command({ paddock }: Arcade): Command {
  return {
    definition,
    run(request) {
      const { action, options, button } = request;
      if (action === 'start') {
        return paddock.start(request, oneOf(RACE_MODES, button?.detail ?? options.mode) ?? 'classic');
      }
      const control = oneOf(CONTROLS, action);
      if (!control || !button) throw new UnknownActionError();
      const reply = paddock.press(request, control, button.detail);
      if (!reply) throw new Mistake(textFor(request.locale).race.none);
      return reply;
    },
  };
}
