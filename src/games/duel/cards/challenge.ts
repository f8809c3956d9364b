import { COLOURS } from '../../../discord/card.ts';
import { escapeMarkdown, relativeTime } from '../../../discord/markdown.ts';
import type { Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import { type Challenge, lapsesAt } from '../challenges.ts';
import { Duel } from '../rules/duel.ts';
import { duelText } from '../text/index.ts';
import { button, monstersButton, newDuelButton } from './controls.ts';
import { DUEL_COLOUR, DUEL_EMOJI } from './marks.ts';
import { pictureOf } from './picture.ts';

/** It names the one challenged as well as mentioning them, because a mention that does not ping may show as a bare id. */
export function challengeCard(
  posted: Challenge,
  { ping, invitedName }: { ping: boolean; invitedName?: string },
  language: Language,
): Message {
  const { id, opener, invitedId } = posted;
  const text = duelText[language];
  const { buttons, challenge } = text;
  const name = escapeMarkdown(opener.displayName);
  const headline = invitedName ? challenge.to(name, escapeMarkdown(invitedName)) : challenge.toAnyone(name);
  // The language travels in the ids, so that the card can still speak it once the challenge is forgotten.
  const detail = `${id}:${language}`;
  return {
    content: invitedId && challenge.call(`<@${invitedId}>`),
    pings: ping && invitedId ? [invitedId] : undefined,
    embeds: [
      {
        color: DUEL_COLOUR,
        description: [
          `${DUEL_EMOJI} ${headline}`,
          challenge.rules,
          `-# ${challenge.deadline(relativeTime(lapsesAt(posted)))}`,
        ].join('\n'),
      },
    ],
    rows: [
      [
        button('accept', detail, buttons.accept, '⚔️', 'primary'),
        button('decline', detail, invitedId ? buttons.decline : buttons.withdraw, '✖️'),
        monstersButton(text, 'monsters', detail),
      ],
    ],
    picture: pictureOf(Duel.begin('player').state, text),
  };
}

export function closedChallengeCard(why: string, language: Language): Message {
  const text = duelText[language];
  return {
    embeds: [{ color: COLOURS.over, title: `${DUEL_EMOJI} ${text.help.title}`, description: why }],
    rows: [[newDuelButton(text)]],
  };
}
