import { withNotice } from '../src/discord/card.ts';
import type { Command, Reply } from '../src/discord/command.ts';
import { readDetail } from '../src/discord/custom-id.ts';
import { definitionsFrom, oneOf } from '../src/discord/definitions.ts';
import { UnknownActionError } from '../src/discord/errors.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Message } from '../src/discord/message.ts';
import type { NamedUser, Request } from '../src/discord/request.ts';
import { isStale, sessionIdOf, showCurrent } from '../src/discord/stale.ts';
import { PlayerError } from '../src/errors.ts';
import { challengeCard, closedChallengeCard } from '../src/games/duel/cards/challenge.ts';
import { duelTurn, monstersButton, writeChoice } from '../src/games/duel/cards/controls.ts';
import { describeChoice, duelCard } from '../src/games/duel/cards/duel.ts';
import type { Challenge } from '../src/games/duel/challenges.ts';
import { otherSide, type Side } from '../src/games/duel/rules/bout.ts';
import { Duel } from '../src/games/duel/rules/duel.ts';
import { legalChoices } from '../src/games/duel/rules/position.ts';
import { type DuelSession, msUntilClaim, NOBODY, sideOf } from '../src/games/duel/session.ts';
import { type DuelText, duelText } from '../src/games/duel/text/index.ts';
import type { Arcade } from '../src/games/index.ts';
import { type Language, languageOf } from '../src/text/languages.ts';

const ANSWERS = ['accept', 'decline', 'monsters'] as const;
const MOVES = ['pick', 'fight', 'claim', 'resign'] as const;
type Answer = (typeof ANSWERS)[number];
type Move = (typeof MOVES)[number];

const { command, subcommand, userOption } = definitionsFrom(duelText);
const definition = command('duel', subcommand('duel start', userOption('duel start opponent')));

const refusal = (
  { language }: Request,
  reason: Exclude<keyof DuelText['refusals'], 'tooEarly'>,
): PlayerError => new PlayerError(duelText[language].refusals[reason]);

/** Whether a request comes from the duel's own server or, outside servers, from its own chat. */
const isWhereItBegan = ({ guildId, channelId }: Request, session: DuelSession): boolean =>
  guildId === session.guildId && (guildId !== null || channelId === session.channelId);

/** A card that two people play speaks its opener's language, and any other its reader's. */
const languageFor = (request: Request, session: DuelSession): Language =>
  session.duel.opponent === 'player' && isWhereItBegan(request, session)
    ? session.language
    : request.language;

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

export function duelCommand({ games, members }: Arcade): Command {
  const { duels } = games.duel;
  const { challenges } = duels;

  const cardOf = (request: Request, session: DuelSession): Message =>
    duelCard(members, session, languageFor(request, session));
  const update = (request: Request, session: DuelSession): Reply => ({
    kind: 'update',
    message: cardOf(request, session),
  });
  const refresh = (request: Request, session: DuelSession): Reply =>
    showCurrent({ language: languageFor(request, session) }, cardOf(request, session));

  /** With no opponent, anyone may accept. */
  function start(request: Request, opponent: NamedUser | 'monsters' | undefined): Reply {
    const { userId, guildId, place } = request;
    const text = duelText[request.language];
    const open = duels.underWay(userId);
    if (open) {
      const kind = isWhereItBegan(request, open) ? 'public' : 'private';
      const notice = duelText[languageFor(request, open)].stillOpen;
      return { kind, message: withNotice(notice, cardOf(request, open)) };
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
    if (opponent && members.isBanned({ userId: opponent.userId, guildId }))
      throw refusal(request, 'unavailable');
    if (request.press && challenges.justPosted(request, opponent?.userId))
      throw refusal(request, 'justPosted');
    const { challenge, ping } = challenges.post(request, opponent?.userId);
    return { kind: 'public', message: challengeCard(challenge, ping, opponent?.displayName) };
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
    if (!challenge) return { kind: 'update', message: closedChallengeCard(text.lapsed, language) };
    checkAnswer(request, challenge, answer);
    if (answer === 'decline') {
      challenges.close(challenge);
      const why = request.userId === challenge.opener.userId ? text.withdrawn : text.declined;
      return {
        kind: 'update',
        message: closedChallengeCard(why(escapeMarkdown(request.displayName)), language),
      };
    }
    if (duels.underWay(request.userId)) throw refusal(request, 'youAreBusy');
    if (duels.underWay(challenge.opener.userId)) throw refusal(request, 'openerIsBusy');
    return update(request, duels.accept(challenge, answer === 'accept' ? request : undefined));
  }

  function pick(request: Request, before: DuelSession, side: Side): Reply {
    const text = duelText[request.language];
    const { position, state } = new Duel(before.duel);
    const earlier = state.secret?.side === side ? state.secret.choice : undefined;
    const choice =
      earlier ?? legalChoices(position[side]).find((each) => writeChoice(each) === request.press?.choice);
    if (!choice) throw new UnknownActionError();
    const session = earlier ? before : duels.play(before, (duel, dice) => duel.choose(side, choice, dice));
    const message = { content: text.sealed(describeChoice(text, choice)) };
    return { ...update(request, session), followUp: session.duel.secret && { kind: 'private', message } };
  }

  function claim(request: Request, session: DuelSession, side: Side): Reply {
    if (session.duel.secret?.side !== side) throw refusal(request, 'pickFirst');
    const seconds = Math.ceil(msUntilClaim(session) / 1000);
    const { tooEarly } = duelText[request.language].refusals;
    if (seconds > 0) throw new PlayerError(tooEarly(Math.floor(seconds / 60), seconds % 60));
    const forfeit = { loser: otherSide(side), reason: 'absent' } as const;
    return update(
      request,
      duels.play(session, (duel) => duel.forfeit(forfeit)),
    );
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
  };
}
