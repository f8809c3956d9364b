import type { Command, Reply } from '../src/discord/command.ts';
import { definitionsFrom, oneOf } from '../src/discord/definitions.ts';
import type { Request } from '../src/discord/request.ts';
import { sessionIdOf } from '../src/discord/stale.ts';
import { UnknownActionError } from '../src/errors.ts';
import { RACE_MODES } from '../src/games/f1/rules/constants.ts';
import { CONTROLS, type Control } from '../src/games/f1/solo/screen.ts';
import { readGap } from '../src/games/f1/sprint/sprint.ts';
import { raceText } from '../src/games/f1/text/index.ts';
import type { Arcade } from '../src/games/index.ts';

const MODES = [...RACE_MODES, 'daily'] as const;

const { command, subcommand, choiceOption } = definitionsFrom(raceText);
const definition = command(
  'f1',
  subcommand(
    'f1 start',
    choiceOption('f1 start mode', MODES, (mode, language) => raceText[language].titles[mode]),
  ),
  subcommand('f1 gp'),
);

/** A control of a classic or step race. Its id names the race and no turn, since every press counts. */
function controlOf({ action, press }: Request): Control | undefined {
  return press && press.detail === sessionIdOf(press.detail) ? oneOf(CONTROLS, action) : undefined;
}

export function f1Command(arcade: Arcade): Command {
  const { solo, daily, entries, organiser } = arcade.games.f1;

  function start(request: Request): Reply {
    const mode = oneOf(MODES, request.press?.detail ?? request.options.mode) ?? 'classic';
    return mode === 'daily' ? daily.start(request, mode) : solo.start(request, mode);
  }

  return {
    definition,
    cardActions: [...CONTROLS, 'gap', 'standings', 'close'],
    reposts: (request) => controlOf(request) !== undefined && solo.reposts(request),
    details: (request) => organiser.details(request),
    run(request) {
      const control = controlOf(request);
      if (control) return solo.press(request, control);
      switch (request.action) {
        case 'start':
          return start(request);
        case 'gap':
          return (readGap(request).kind === 'grandPrix' ? entries : daily).press(request);
        case 'practice':
          return daily.start(request, 'practice');
        case 'share':
          return daily.sharing.share(request);
        case 'gp':
          return organiser.open(request);
        case 'join':
        case 'drive':
          return entries.join(request, organiser.pressed(request));
        case 'close':
        case 'standings':
          return organiser[request.action](request);
        default:
          throw new UnknownActionError();
      }
    },
  };
}
