import type { Arcade } from '../src/arcade.ts';
import { illustrate } from '../src/discord/card.ts';
import type { Command, Reply } from '../src/discord/command.ts';
import { choice, command, oneOf, subcommand, suggested } from '../src/discord/definitions.ts';
import type { Request } from '../src/discord/request.ts';
import { UnknownActionError } from '../src/discord/router.ts';
import { PlayerError } from '../src/errors.ts';
import { battleCard, battleTurn, heroChoice, parseChoice } from '../src/games/battle/cards.ts';
import { LogEntry } from '../src/games/battle/log/entry.ts';
import { parseNickname } from '../src/games/battle/log/nickname.ts';
import { Battle } from '../src/games/battle/rules/battle.ts';
import { HERO_IDS } from '../src/games/battle/rules/classes.ts';
import type { BattleSession } from '../src/storage/saved.ts';
import { newSessionId } from '../src/storage/sessions.ts';
import { foldCase } from '../src/text/fold.ts';
import { textFor } from '../src/text/index.ts';

const definition = command(
  'battle',
  subcommand(
    'battle start',
    suggested('battle start nickname'),
    choice('battle start hero', HERO_IDS, (text) => text.battle.classes),
  ),
  subcommand('battle attack'),
  subcommand('battle auto'),
);

const isOver = ({ battle }: BattleSession): boolean => new Battle(battle).winner !== null;

export function battleCommand({ storage, dice, logger }: Arcade): Command {
  const { battles, nicknames, journal, scores } = storage;

  /** A result is appended to its log before it is shown. */
  function show(
    kind: Reply['kind'],
    { locale, userId }: Request,
    session: BattleSession,
    notice?: string,
  ): Reply {
    const text = textFor(locale);
    const owed = isOver(session) && !journal.flush(session.nickname);
    const card = { ...battleCard(text, userId, session), notice: owed ? text.battle.notLogged : notice };
    return { kind, message: illustrate(card, logger) };
  }

  function start(kind: Reply['kind'], request: Request, asked: { nickname?: string; hero?: string }): Reply {
    const { userId, guildId } = request;
    const text = textFor(request.locale);
    const latest = battles.get(userId);
    if (latest && !isOver(latest)) return show(kind, request, latest, text.battle.stillOpen);
    const wanted =
      asked.nickname === undefined
        ? (latest?.nickname ?? nicknames.inventFrom(request.username))
        : parseNickname(asked.nickname);
    const hero = oneOf(HERO_IDS, asked.hero);
    if (!hero) {
      return { kind, message: illustrate(heroChoice(text, userId, nicknames.check(userId, wanted)), logger) };
    }
    const session = battles.save(userId, () => ({
      id: newSessionId(),
      guildId,
      nickname: nicknames.claim(request, wanted),
      battle: Battle.begin(hero, dice).state,
    }));
    return show(kind, request, session);
  }

  function play({ userId, action }: Request, session: BattleSession): BattleSession {
    const battle = new Battle(session.battle);
    if (action === 'auto') battle.playToEnd(dice);
    else battle.playRound(dice);
    if (battle.winner) journal.enqueue(session.nickname, LogEntry.of(battle, new Date()));
    if (battle.winner === 'hero') scores.addWin({ userId, guildId: session.guildId });
    return { ...session, battle: battle.state };
  }

  function fight(request: Request): Reply {
    const { userId, button } = request;
    const session = battles.get(userId);
    if (!session || (!button && isOver(session))) throw new PlayerError(textFor(request.locale).battle.none);
    const stale = button && (button.detail !== battleTurn(session) || isOver(session));
    const shown = stale ? session : battles.save(userId, () => play(request, session));
    return show(button ? 'update' : 'public', request, shown);
  }

  return {
    definition,
    run(request) {
      const { action, options, button } = request;
      if (action === 'attack' || action === 'auto') return fight(request);
      if (action === 'start') return start('public', request, options);
      if (action === 'hero' && button) return start('update', request, parseChoice(button.detail));
      throw new UnknownActionError();
    },
    suggest({ userId, options: { nickname = '' } }) {
      return nicknames.ownedBy(userId).filter((owned) => foldCase(owned).includes(foldCase(nickname)));
    },
  };
}
