import { withNotice } from '../src/discord/card.ts';
import type { Command, Reply } from '../src/discord/command.ts';
import { readDetail } from '../src/discord/custom-id.ts';
import { definitionsFrom, oneOf } from '../src/discord/definitions.ts';
import { DetailsGoneError } from '../src/discord/details.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Message } from '../src/discord/message.ts';
import type { NamedUser, Request } from '../src/discord/request.ts';
import { isStale, sessionIdOf, showCurrent } from '../src/discord/stale.ts';
import { PlayerError, UnknownActionError } from '../src/errors.ts';
import { challengeCard, closedChallengeCard } from '../src/games/duel/cards/challenge.ts';
import { duelTurn, monstersButton, writeChoice } from '../src/games/duel/cards/controls.ts';
import { duelDetails } from '../src/games/duel/cards/details.ts';
import { cardUnderNotice, duelCard, reminderCard } from '../src/games/duel/cards/duel.ts';
import { type DuelView, viewOf } from '../src/games/duel/cards/view.ts';
import type { Challenge } from '../src/games/duel/challenges.ts';
import { claimPrize, isWaitRunning, msUntilClaim } from '../src/games/duel/claims.ts';
import { otherSide, type Side } from '../src/games/duel/rules/bout.ts';
import { Duel } from '../src/games/duel/rules/duel.ts';
import { legalChoices } from '../src/games/duel/rules/position.ts';
import { type DuelSession, isSamePlace, NOBODY, sideOf } from '../src/games/duel/session.ts';
import { type DuelText, duelText } from '../src/games/duel/text/index.ts';
import type { Arcade } from '../src/games/index.ts';
import { languageOf } from '../src/text/languages.ts';

const ANSWERS = ['accept', 'decline', 'monsters'] as const;
const MOVES = ['pick', 'fight', 'claim', 'resign'] as const;
type Answer = (typeof ANSWERS)[number];
type Move = (typeof MOVES)[number];

const { command, subcommand, userOption } = definitionsFrom(duelText);
const definition = command('duel', subcommand('duel start', userOption('duel start opponent')));

const refusal = ({ language }: Request, reason: keyof DuelText['refusals']): PlayerError =>
  new PlayerError(duelText[language].refusals[reason]);

/** Throws unless this user may give this answer. */
function checkAnswer(request: Request, { opener, invitedId }: Challenge, answer: Answer): void {
  const { userId } = request;
  if (userId === opener.userId) {
    if (answer === 'accept') throw refusal(request, 'ownChallenge');
    return;
  }
  if (answer === 'monsters') throw refusal(request, 'notYourMonsters');
  const allowed = invitedId === undefined ? answer === 'accept' : userId === invitedId;
  if (!allowed) throw refusal(request, 'notYourChallenge');
}

export function duelCommand(arcade: Arcade): Command {
  const { games, members, homes, disabledGames } = arcade;
  const { duels, reminders } = games.duel;
  const { challenges } = duels;

  /** A card that two people play speaks the server's language. A card for one player speaks that player's. */
  function viewFor(request: Request, session: DuelSession): DuelView {
    const shared = session.duel.opponent === 'player' && isSamePlace(request, session);
    const own = sideOf(session, request.userId) ? request : session;
    return viewOf(members, duels, session, shared ? homes.sharedLanguage(session) : own.language);
  }

  const cardOf = (request: Request, session: DuelSession): Message => duelCard(viewFor(request, session));

  /**
   * Answers with a card of the duel. The first to show a pick in the duel's own channel, where the other player
   * looks, begins the wait for a claim. The reminder follows that same answer.
   */
  function show(request: Request, session: DuelSession, reply: Reply): Reply {
    const beginsWait = session.duel.secret && !isWaitRunning(arcade, session);
    if (!beginsWait || request.channelId !== session.channelId) return reply;
    duels.notePickShown(session, Date.now());
    return {
      ...reply,
      watch: (outcome, _edit, followUp) =>
        reminders.watch(session, outcome, (current) => {
          if (!isWaitRunning(arcade, current)) return;
          void followUp(reminderCard(viewFor(request, current), Date.now() + msUntilClaim(arcade, current)));
        }),
    };
  }

  const update = (request: Request, session: DuelSession): Reply =>
    show(request, session, { kind: 'update', message: cardOf(request, session) });

  /** Answers a press that came too late. The card of a duel that was called off explains that by itself. */
  function refresh(request: Request, session: DuelSession): Reply {
    if (session.calledOff) return update(request, session);
    const view = viewFor(request, session);
    return show(request, session, showCurrent(view, cardUnderNotice(view)));
  }

  /** With no opponent, anyone may accept. */
  function start(request: Request, opponent: NamedUser | 'monsters' | undefined): Reply {
    const { userId, place } = request;
    const text = duelText[request.language];
    const open = duels.underWay(userId);
    if (open) {
      const view = viewFor(request, open);
      const kind = isSamePlace(request, open) ? 'public' : 'private';
      return show(request, open, { kind, message: withNotice(view.text.stillOpen, cardUnderNotice(view)) });
    }
    if (opponent === 'monsters') return { kind: 'public', message: cardOf(request, duels.begin(request)) };
    if (opponent?.userId === userId) throw refusal(request, 'yourself');
    if (opponent?.kind === 'otherBot') throw refusal(request, 'otherBot');
    if (place === 'directMessage') {
      const card = cardOf(request, duels.begin(request));
      return { kind: 'public', message: withNotice(opponent && text.onlyMonstersHere, card) };
    }
    if (place === 'mutedServer') {
      return {
        kind: 'private',
        message: { content: text.refusals.muted, rows: [[monstersButton(text, 'solo')]] },
      };
    }
    return postChallenge(request, opponent);
  }

  function postChallenge(request: Request, opponent: NamedUser | undefined): Reply {
    if (opponent && members.isBanned({ userId: opponent.userId, guildId: request.guildId }))
      throw refusal(request, 'unavailable');
    const crossed = opponent && challenges.received(request, opponent.userId);
    if (crossed) return { kind: 'public', message: cardOf(request, accept(request, crossed, request)) };
    if (request.press && challenges.justPosted(request, opponent?.userId))
      throw refusal(request, 'justPosted');
    const { challenge, ping } = challenges.post(request, opponent?.userId);
    const invited = { ping, invitedName: opponent?.displayName };
    return { kind: 'public', message: challengeCard(challenge, invited, homes.sharedLanguage(request)) };
  }

  /** With no rival, the challenger takes on the monsters. */
  function accept(request: Request, challenge: Challenge, rival: Request | undefined): DuelSession {
    if (rival?.place === 'mutedServer') throw refusal(request, 'muted');
    if (duels.underWay(request.userId)) throw refusal(request, 'youAreBusy');
    if (duels.underWay(challenge.opener.userId)) throw refusal(request, 'openerIsBusy');
    return duels.accept(challenge, rival);
  }

  function rematch(request: Request): Reply {
    const players = Object.values(readDetail(request, 'challenger', 'rival'));
    if (!players.includes(request.userId)) throw refusal(request, 'notYourDuel');
    const userId = players.find((id) => id !== request.userId) ?? NOBODY;
    if (userId === NOBODY) return start(request, 'monsters');
    const displayName = members.plainName({ userId, guildId: request.guildId });
    if (displayName === undefined) throw refusal(request, 'unavailable');
    return start(request, { userId, displayName, kind: 'person' });
  }

  function answerChallenge(request: Request, answer: Answer): Reply {
    const { id, locale } = readDetail(request, 'id', 'locale');
    const language = languageOf(locale);
    const text = duelText[language].challenge;
    const begun = duels.get(id);
    if (begun && !sideOf(begun, request.userId)) throw refusal(request, 'taken');
    if (begun) return refresh(request, begun);
    const challenge = challenges.get(id);
    if (!challenge)
      return {
        kind: 'update',
        message: closedChallengeCard(text.endings[challenges.endingOf(id)], language),
      };
    checkAnswer(request, challenge, answer);
    if (answer === 'decline') {
      const ending = request.userId === challenge.opener.userId ? 'withdrawn' : 'declined';
      challenges.close(challenge, ending);
      return {
        kind: 'update',
        message: closedChallengeCard(text[ending](escapeMarkdown(request.displayName)), language),
      };
    }
    return update(request, accept(request, challenge, answer === 'accept' ? request : undefined));
  }

  /** A pick is final, so a second one, made on an older card, changes nothing. */
  function pick(request: Request, session: DuelSession, side: Side): Reply {
    const { position, awaited } = new Duel(session.duel);
    if (!awaited.includes(side)) {
      const view = viewFor(request, session);
      const message = withNotice(view.text.pickIsFinal, cardUnderNotice(view));
      return show(request, session, { kind: 'update', message });
    }
    const choice = legalChoices(position[side]).find((each) => writeChoice(each) === request.press?.choice);
    if (!choice) throw new UnknownActionError();
    const played = duels.play(session, (duel, dice) => duel.choose(side, choice, dice));
    return update(request, played);
  }

  function claim(request: Request, session: DuelSession, side: Side): Reply {
    const text = duelText[request.language].claim;
    const prize = text.prizes[claimPrize(session)];
    if (session.duel.secret?.side !== side) throw new PlayerError(text.pickFirst(prize));
    const channel = `<#${session.channelId}>`;
    if (disabledGames.has(session.guildId, 'duel')) throw new PlayerError(text.duelsOff(channel));
    const isRunning = isWaitRunning(arcade, session);
    if (!isRunning && request.channelId !== session.channelId) throw new PlayerError(text.notBegun(channel));
    const seconds = Math.ceil(msUntilClaim(arcade, session) / 1000);
    const content = text.tooEarly(Math.floor(seconds / 60), seconds % 60, prize);
    if (!isRunning)
      return { ...update(request, session), followUp: { kind: 'private', message: { content } } };
    if (seconds > 0) throw new PlayerError(content);
    const forfeit = { loser: otherSide(side), reason: 'absent' } as const;
    const played = duels.play(session, (duel) => duel.forfeit(forfeit));
    return update(request, played);
  }

  function move(request: Request, action: Move): Reply {
    const { turn, menuOwner } = readDetail(request, 'turn', 'menuOwner');
    const session = duels.get(sessionIdOf(turn));
    if (!session) throw refusal(request, 'forgotten');
    const side = sideOf(session, request.userId);
    if (!side) throw refusal(request, 'notYourDuel');
    if (isStale(request, duelTurn(session))) return refresh(request, session);
    if (menuOwner && menuOwner !== request.userId) throw refusal(request, 'otherMenu');
    if (action === 'pick') return pick(request, session, side);
    if (action === 'claim') return claim(request, session, side);
    const played = duels.play(session, (duel, dice) =>
      action === 'fight' ? duel.playDecider(dice) : duel.forfeit({ loser: side, reason: 'resigned' }),
    );
    return update(request, played);
  }

  return {
    definition,
    cardActions: [...ANSWERS, ...MOVES],
    run(request) {
      const { action, namedUser } = request;
      const [answer, chosenMove] = [oneOf(ANSWERS, action), oneOf(MOVES, action)];
      if (answer) return answerChallenge(request, answer);
      if (chosenMove) return move(request, chosenMove);
      if (action === 'rematch') return rematch(request);
      if (action === 'solo' || namedUser?.kind === 'thisBot') return start(request, 'monsters');
      if (action === 'start') return start(request, namedUser);
      throw new UnknownActionError();
    },
    details(request) {
      const session = duels.get(readDetail(request, 'id').id);
      if (!session) throw new DetailsGoneError(request.language);
      return duelDetails(viewOf(members, duels, session, request.language), sideOf(session, request.userId));
    },
    redraw(request) {
      const session = duels.get(sessionIdOf(readDetail(request, 'turn').turn));
      return session && cardOf(request, session);
    },
  };
}
