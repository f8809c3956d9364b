import { withNotice } from '../src/discord/card.ts';
import type { Command, Reply } from '../src/discord/command.ts';
import { readDetail } from '../src/discord/custom-id.ts';
import { definitionsFrom, oneOf } from '../src/discord/definitions.ts';
import { DetailsGoneError } from '../src/discord/details.ts';
import type { Message } from '../src/discord/message.ts';
import type { Request } from '../src/discord/request.ts';
import { isStale, showCurrent } from '../src/discord/stale.ts';
import { PlayerError, UnknownActionError } from '../src/errors.ts';
import { battleCard, battleTurn, CLASS_TABLE, heroChoice, parseChoice } from '../src/games/battle/cards.ts';
import { battleDetails, classTable } from '../src/games/battle/details.ts';
import { parseNickname } from '../src/games/battle/log/nickname.ts';
import { HERO_IDS } from '../src/games/battle/rules/classes.ts';
import { type BattleSession, isOver } from '../src/games/battle/store.ts';
import { battleText } from '../src/games/battle/text/index.ts';
import type { Arcade } from '../src/games/index.ts';
import { matchesSearch } from '../src/text/search.ts';

const { command, subcommand, autocompleteOption, choiceOption } = definitionsFrom(battleText);
const definition = command(
  'battle',
  subcommand(
    'battle start',
    autocompleteOption('battle start nickname'),
    choiceOption('battle start hero', HERO_IDS, (hero, language) => battleText[language].classes[hero]),
  ),
  subcommand('battle attack'),
  subcommand('battle auto'),
);

export function battleCommand({ games }: Arcade): Command {
  const { battles } = games.battle;
  const { nicknames, journal } = battles;

  /** A result is appended to its log before it is shown. */
  function show(request: Request, session: BattleSession): Message {
    const unlogged = isOver(session) && !journal.flush(session.nickname);
    return withNotice(
      unlogged ? battleText[request.language].notLogged : undefined,
      battleCard(request, session),
    );
  }

  function start(request: Request, asked: { nickname?: string; hero?: string }): Message {
    const latest = battles.latest.get(request.userId);
    if (latest && !isOver(latest))
      return withNotice(battleText[request.language].stillOpen, show(request, latest));
    const wanted =
      asked.nickname === undefined
        ? (latest?.nickname ?? nicknames.inventFrom(request.username))
        : parseNickname(asked.nickname);
    const hero = oneOf(HERO_IDS, asked.hero);
    if (!hero) return heroChoice(request, nicknames.check(request.userId, wanted));
    return show(request, battles.begin(request, wanted, hero));
  }

  function fight(request: Request): Reply {
    const { userId, action, press } = request;
    const session = battles.latest.get(userId);
    if (!session || (!press && isOver(session))) throw new PlayerError(battleText[request.language].none);
    if (isStale(request, battleTurn(session))) return showCurrent(request, show(request, session));
    const fought = battles.fight(userId, session, action === 'auto' ? 'toTheEnd' : 'oneRound');
    return { kind: press ? 'update' : 'public', message: show(request, fought) };
  }

  return {
    definition,
    cardActions: ['attack', 'auto', 'hero'],
    run(request) {
      const { action, options, press } = request;
      if (action === 'attack' || action === 'auto') return fight(request);
      if (action === 'start') return { kind: 'public', message: start(request, options) };
      if (action === 'again' && press)
        return { kind: 'public', message: start(request, parseChoice(press.detail)) };
      if (action === 'hero' && press)
        return { kind: 'update', message: start(request, parseChoice(press.detail)) };
      throw new UnknownActionError();
    },
    details(request) {
      if (request.press?.detail === CLASS_TABLE) return classTable(request.language);
      const { owner, id } = readDetail(request, 'owner', 'id');
      const session = battles.latest.get(owner);
      if (session?.id !== id) throw new DetailsGoneError(request.language);
      return battleDetails(request.language, session.battle);
    },
    suggest({ userId, options: { nickname = '' } }) {
      return nicknames.ownedBy(userId).filter((owned) => matchesSearch(owned, nickname));
    },
  };
}
