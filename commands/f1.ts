import type { Command, Reply } from '../src/discord/command.ts';
import { definitionsFrom, oneOf } from '../src/discord/definitions.ts';
import type { Request } from '../src/discord/request.ts';
import { sessionIdOf } from '../src/discord/stale.ts';
import { UnknownActionError } from '../src/errors.ts';
import { CONTROLS, type Control } from '../src/games/f1/cards/screen.ts';
import { RACE_MODES } from '../src/games/f1/rules/constants.ts';
import { readControl, SPRINT_KINDS } from '../src/games/f1/sprint/sprint.ts';
import { raceText } from '../src/games/f1/text/index.ts';
import type { Arcade } from '../src/games/index.ts';

const { command, subcommand, choiceOption } = definitionsFrom(raceText);
const definition = command(
  'f1',
  subcommand(
    'f1 start',
    choiceOption('f1 start mode', RACE_MODES, (mode, language) => raceText[language].titles[mode]),
  ),
  subcommand('f1 gp'),
);

/** A sprint's controls name a turn. Those of a classic or step race name only the race, since every press counts. */
function isSolo(request: Request): boolean {
  const { turn } = readControl(request);
  return turn === sessionIdOf(turn);
}

export function f1Command(arcade: Arcade): Command {
  const { solo, daily, entries, organiser } = arcade.games.f1;

  function start(request: Request): Reply {
    const mode = oneOf(RACE_MODES, request.press?.detail ?? request.options.mode) ?? 'classic';
    return mode === 'daily' ? daily.start(request, mode) : solo.start(request, mode);
  }

  function press(request: Request, control: Control): Reply {
    if (isSolo(request)) return solo.press(request, control);
    const kind = oneOf(SPRINT_KINDS, readControl(request).kind);
    if (!kind || control === 'pause') throw new UnknownActionError();
    return (kind === 'grandPrix' ? entries : daily).press(request, control);
  }

  return {
    definition,
    cardActions: [...CONTROLS, 'standings', 'close'],
    reposts: (request) =>
      oneOf(CONTROLS, request.action) !== undefined && isSolo(request) && solo.reposts(request),
    details: (request) => organiser.details(request),
    run(request) {
      const control = oneOf(CONTROLS, request.action);
      if (control) return press(request, control);
      switch (request.action) {
        case 'start':
          return start(request);
        case 'practice':
          return daily.start(request, 'practice');
        case 'share':
          return daily.share(request);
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
