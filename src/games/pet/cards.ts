import { announcements } from '../../community/profile/trophies.ts';
import { detailsButton } from '../../discord/details.ts';
import { escapeMarkdown } from '../../discord/markdown.ts';
import type { Button, Message } from '../../discord/message.ts';
import type { Request } from '../../discord/request.ts';
import { turnId } from '../../discord/stale.ts';
import { isolate } from '../../text/names.ts';
import { careButtons, PET_COLOUR, portrait, SPECIES_EMOJI } from './portrait.ts';
import type { PetState } from './rules/pet.ts';
import { restorePet } from './rules/species.ts';
import type { PetSession } from './session.ts';
import { petText } from './text/index.ts';
import { PET_TROPHIES } from './trophies.ts';

export const petTurn = ({ id, pet }: PetSession): string | undefined =>
  pet.death ? undefined : turnId(id, pet.age);

/**
 * A `surprise` answers the button that adopts a pet. A `status` gives a living pet's score so far. It may be asked
 * for long after a turn, so it announces nothing.
 */
export function petCard(
  request: Request,
  session: PetSession,
  occasion: 'turn' | 'surprise' | 'status',
): Message {
  const { language, userId: owner, displayName } = request;
  const text = petText[language];
  const pet = restorePet(session.pet);
  const again: Button = { id: { command: 'pet', action: 'create', owner }, label: text.again, emoji: '🎁' };
  const buttons = pet.alive
    ? careButtons(text, pet, { command: 'pet', owner, detail: petTurn(session) })
    : [again];
  const scoreSoFar = pet.alive
    ? [`${text.labels.score} **${text.format.number(pet.score)}** ${text.soFar}`]
    : [];
  return {
    rows: [[...buttons, detailsButton('pet', `${owner}:${session.id}`, language)]],
    ...portrait(text, pet, session.lastTurn, {
      heading: text.heading(isolate(session.pet.name), isolate(displayName)),
      welcome: occasion === 'surprise' ? text.surprise : text.welcome,
      lines: occasion === 'status' ? scoreSoFar : announcements(session, PET_TROPHIES, language),
    }),
  };
}

/** `page` counts from 1. */
export function petList(
  { language, userId: owner, displayName }: Request,
  pets: PetState[],
  page: number,
  pages: number,
): Message {
  const text = petText[language];
  const { labels, deaths, alive, headings, previous, next } = text;
  const entries = pets.map((pet) => {
    const score = text.format.number(restorePet(pet).score);
    const fate = pet.death ? deaths[pet.death] : alive;
    return `${SPECIES_EMOJI[pet.species]} **${escapeMarkdown(pet.name)}**\n${labels.age} ${pet.age} · ${fate} · ${labels.score} ${score}`;
  });
  const turnTo = (to: number, label: string): Button => ({
    id: { command: 'pet', action: 'list', owner, detail: String(to) },
    label,
    disabled: to < 1 || to > pages,
  });
  const footer = pages > 1 ? { text: text.page(page, pages) } : undefined;
  return {
    embeds: [
      {
        color: PET_COLOUR,
        author: { name: displayName },
        title: headings.list,
        description: entries.join('\n'),
        footer,
      },
    ],
    rows: pages > 1 ? [[turnTo(page - 1, previous), turnTo(page + 1, next)]] : [],
  };
}
