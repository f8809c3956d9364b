import type { Arcade } from '../src/arcade.ts';
import type { Command } from '../src/discord/command.ts';
import { choice, command, oneOf, subcommand } from '../src/discord/definitions.ts';
import { UnknownActionError } from '../src/discord/router.ts';
import { PlayerError } from '../src/errors.ts';
import { CONTROLS } from '../src/games/f1/cards/race.ts';
import { RACE_MODES } from '../src/games/f1/rules/constants.ts';
import { textFor } from '../src/text/index.ts';

const definition = command(
  'f1',
  subcommand(
    'f1 start',
    choice('f1 start mode', RACE_MODES, (text) => text.race.modes),
  ),
);

export function f1Command({ liveRaces }: Arcade): Command {
  return {
    definition,
    run(request) {
      const { action, options, button } = request;
      if (action === 'start') {
        return liveRaces.start(request, oneOf(RACE_MODES, button?.detail ?? options.mode) ?? 'classic');
      }
      const control = oneOf(CONTROLS, action);
      if (!control || !button) throw new UnknownActionError();
      const reply = liveRaces.press(request, control, button.detail);
      if (!reply) throw new PlayerError(textFor(request.locale).race.none);
      return reply;
    },
  };
}
