import type { Message } from '../../discord/message.ts';
import { PET_COLOUR, SPECIES_EMOJI } from './portrait.ts';
import { SCORE_WEIGHTS } from './rules/constants.ts';
import type { Pet, PetEvent } from './rules/pet.ts';
import { lastTurn, timePassed } from './story.ts';
import type { PetText } from './text/index.ts';

export type Section = readonly [heading: string, lines: readonly string[]];

function scoreSection(text: PetText, pet: Pet): Section {
  const { labels, format } = text;
  const parts = pet.scoreParts.map(
    ({ part, value, points }) =>
      `${labels[part]} ${value} × ${format.number(SCORE_WEIGHTS[part])} = ${format.number(points)}`,
  );
  const heading = `${labels.score} ${format.number(pet.score)}`;
  return pet.alive ? [`${heading} ${text.soFar}`, [...parts, text.scoredBefore]] : [heading, parts];
}

/** What a pet's card leaves to its Details button, whoever the pet belongs to. */
export function petDetails(
  text: PetText,
  pet: Pet,
  events: readonly PetEvent[],
  ...more: Section[]
): Message {
  const { species, name, age } = pet.state;
  const sections: Section[] = [
    [text.headings.lastTurn, age > 0 ? [...lastTurn(text, pet, events), ...timePassed(text, pet)] : []],
    [text.headings.threats, pet.threats.map((threat) => `⚠️ ${text.threats[threat].rule}`)],
    scoreSection(text, pet),
    ...more,
  ];
  const description = sections
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [`**${heading}**`, ...lines].join('\n'))
    .join('\n\n');
  return {
    embeds: [{ color: PET_COLOUR, author: { name: `${SPECIES_EMOJI[species]} ${name}` }, description }],
  };
}
