import { today } from '../src/calendar.ts';
import { withNotice } from '../src/discord/card.ts';
import type { Command, Reply } from '../src/discord/command.ts';
import { definitionsFrom, oneOf } from '../src/discord/definitions.ts';
import type { Request } from '../src/discord/request.ts';
import { PlayerError, UnknownActionError } from '../src/errors.ts';
import { recapCard, shareCard } from '../src/games/f1/cards/daily.ts';
import { CONTROLS } from '../src/games/f1/cards/race.ts';
import { drawSeed } from '../src/games/f1/roads.ts';
import { RACE_MODES, type RaceMode } from '../src/games/f1/rules/constants.ts';
import { Race } from '../src/games/f1/rules/race.ts';
import { newRace, type RaceSession, slotOf } from '../src/games/f1/session.ts';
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

export function f1Command(arcade: Arcade): Command {
  const { store, races, organiser } = arcade.games.f1;
  const { daily } = store;

  /** If a race of another mode is open in the same slot, that one is shown, and it says why. */
  function startOrShow(request: Request, asked: RaceMode | 'practice', create: () => RaceSession): Reply {
    const slot = slotOf({ kind: asked });
    const reply = races.start(request, slot, create);
    const shown = races.peek(slot, request.userId)?.kind;
    if (asked === (shown === 'dailyPractice' ? 'daily' : shown)) return reply;
    const { stopItFirst, titles } = raceText[request.language];
    return { ...reply, message: withNotice(stopItFirst(titles[asked]), reply.message) };
  }

  /** In a server with no home channel, the day's first driver brings yesterday's recap. */
  function startDaily(request: Request): Reply {
    const { guildId, place, language } = request;
    const canRecap =
      guildId !== null && place !== 'mutedServer' && !arcade.homes.get(guildId) && store.areDailiesEnded();
    const recapped = canRecap ? daily.takeRecap(guildId) : undefined;
    const reply = startOrShow(request, 'daily', () => daily.open(request, 'daily'));
    if (guildId === null || recapped === undefined) return reply;
    return {
      ...reply,
      followUp: { kind: 'public', message: recapCard(arcade, { guildId, language }, recapped) },
    };
  }

  function start(request: Request): Reply {
    const mode = oneOf(RACE_MODES, request.press?.detail ?? request.options.mode) ?? 'classic';
    if (mode === 'daily') return startDaily(request);
    return startOrShow(request, mode, () =>
      newRace({
        kind: mode,
        guildId: request.guildId,
        day: today(),
        race: Race.begin(mode, drawSeed(arcade.dice)).state,
      }),
    );
  }

  function share(request: Request): Reply {
    const { userId, language, place, press } = request;
    const text = raceText[language];
    const finish = daily.drivers.get(userId)?.finish;
    if (!finish || finish.raceId !== press?.detail) throw new PlayerError(text.tooOldToShare);
    if (finish.shared) throw new PlayerError(text.alreadyShared);
    if (place === 'mutedServer') throw new PlayerError(text.cannotShare);
    daily.markShared(userId, finish);
    return {
      kind: 'public',
      message: shareCard(request.displayName, finish, arcade.homes.sharedLanguage(request)),
    };
  }

  return {
    definition,
    cardActions: [...CONTROLS, 'standings', 'close'],
    reposts: (request) => oneOf(CONTROLS, request.action) !== undefined && races.reposts(request),
    details: (request) => organiser.details(request),
    run(request) {
      const control = oneOf(CONTROLS, request.action);
      if (control) return races.press(request, control);
      switch (request.action) {
        case 'start':
          return start(request);
        case 'practice':
          return startOrShow(request, 'practice', () => daily.open(request, 'practice'));
        case 'share':
          return share(request);
        case 'gp':
          return organiser.open(request);
        case 'join':
        case 'drive':
          return organiser.join(request);
        case 'close':
        case 'standings':
          return organiser[request.action](request);
        default:
          throw new UnknownActionError();
      }
    },
  };
}
