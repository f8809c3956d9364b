import type { Command } from '../src/discord/command.ts';
import { definitionsFrom, oneOf } from '../src/discord/definitions.ts';
import { UnknownActionError } from '../src/discord/errors.ts';
import { PlayerError } from '../src/errors.ts';
import { CONTROLS } from '../src/games/f1/cards/race.ts';
import { RACE_MODES } from '../src/games/f1/rules/constants.ts';
import { raceText } from '../src/games/f1/text/index.ts';
import type { Arcade } from '../src/games/index.ts';

const { command, subcommand, choiceOption } = definitionsFrom(raceText);
const definition = command(
  'f1',
  subcommand(
    'f1 start',
    choiceOption('f1 start mode', RACE_MODES, (mode, language) => raceText[language].modes[mode]),
  ),
);

export function f1Command({ games }: Arcade): Command {
  const { races } = games.f1;
  return {
    definition,
    cardActions: CONTROLS,
    run(request) {
      const { action, options, press } = request;
      if (action === 'start')
        return races.start(request, oneOf(RACE_MODES, press?.detail ?? options.mode) ?? 'classic');
      const control = oneOf(CONTROLS, action);
      if (!control || !press) throw new UnknownActionError();
      const reply = races.press(request, control);
      if (!reply) throw new PlayerError(raceText[request.language].none);
      return reply;
    },
  };
}
