import type { Members } from '../../community/members/members.ts';
import { someNames } from '../../community/members/some-names.ts';
import { announcements } from '../../community/profile/trophies.ts';
import { detailsButton } from '../../discord/details.ts';
import { relativeTime } from '../../discord/markdown.ts';
import type { Button, Message } from '../../discord/message.ts';
import { turnId } from '../../discord/stale.ts';
import type { Language } from '../../text/languages.ts';
import { namesThatFit } from '../../text/names.ts';
import { petDetails, type Section } from '../pet/details.ts';
import { careButtons, portrait } from '../pet/portrait.ts';
import { restorePet } from '../pet/rules/species.ts';
import { petText } from '../pet/text/index.ts';
import { type Mascot, nextTurnAt } from './store.ts';
import { type MascotText, mascotText } from './text/index.ts';
import { MASCOT_TROPHIES } from './trophies.ts';

const LETTERS_OF_NAMES = 32;
const LETTERS_BESIDE_TROPHY = 12;

type NameOf = (userId: string) => string;

export const mascotTurn = ({ id, pet }: Mascot): string | undefined =>
  pet.death ? undefined : turnId(id, pet.age);

/** Whoever took most turns comes first. */
function turnsByCarer(carers: readonly string[]): [userId: string, turns: number][] {
  return [...new Set(carers)]
    .map((userId): [string, number] => [userId, carers.filter((carer) => carer === userId).length])
    .sort(([, a], [, b]) => b - a);
}

/** As many names as take about one line on a phone. The details have them all. */
function credit(carers: readonly string[], nameOf: NameOf, language: Language): string {
  const names = turnsByCarer(carers).map(([userId]) => nameOf(userId));
  return someNames(namesThatFit(names, LETTERS_OF_NAMES), names.length, language);
}

function schedule(text: MascotText, mascot: Mascot, nameOf: NameOf): string {
  const last = mascot.carers.at(-1);
  if (last === undefined) return text.firstTurn;
  const [forOthers, forLast] = [nextTurnAt(mascot), nextTurnAt(mascot, last)];
  if (forLast === undefined) return text.dueForAll(nameOf(last));
  return text.nextTurn(
    forOthers === undefined ? text.now : relativeTime(forOthers),
    nameOf(last),
    relativeTime(forLast),
  );
}

function againstBest(text: MascotText, score: number, best: number | undefined): string {
  if (best === undefined) return text.firstScore;
  return score > best ? text.newBest(best) : text.best(best);
}

/** Its buttons carry its language, which it keeps in a server that has set none. */
export function mascotCard(members: Members, guildId: string, mascot: Mascot, language: Language): Message {
  const text = mascotText[language];
  const pet = restorePet(mascot.pet);
  const { predecessor } = mascot;
  const nameOf: NameOf = (userId) => members.name({ userId, guildId }, language);
  const story = pet.alive
    ? [schedule(text, mascot, nameOf)]
    : [
        againstBest(text, pet.score, mascot.bestBefore),
        text.raisedBy(credit(mascot.carers, nameOf, language)),
      ];
  const awards = MASCOT_TROPHIES.flatMap(({ id }) => {
    const winners = mascot.awards
      .filter(({ trophies }) => trophies.includes(id))
      .map(({ userId }) => nameOf(userId));
    if (winners.length === 0) return [];
    const trophy = announcements({ trophies: [id] }, MASCOT_TROPHIES, language).join();
    // A turn can bring two trophies, so each has one line, and names its winners only if they fit.
    const names = text.format.list(winners);
    return names.length <= LETTERS_BESIDE_TROPHY ? `${trophy} · ${names}` : trophy;
  });
  const adopt: Button = { id: { command: 'mascot', action: 'show' }, label: text.again, emoji: '🐾' };
  const id = { command: 'mascot', detail: `${mascotTurn(mascot)}:${language}` };
  const buttons = pet.alive ? careButtons(petText[language], pet, id) : [adopt];
  return {
    ...portrait(petText[language], pet, mascot.lastTurn, {
      heading: text.heading(mascot.pet.name),
      welcome: predecessor
        ? text.succeeds(predecessor, credit(predecessor.carers, nameOf, language))
        : text.welcome,
      lines: [...awards, ...story],
    }),
    rows: [[...buttons, detailsButton('mascot', mascot.id, language)]],
  };
}

export function mascotDetails(
  members: Members,
  guildId: string,
  mascot: Mascot,
  language: Language,
): Message {
  const text = mascotText[language];
  const { predecessor } = mascot;
  const carersOf = (name: string, carers: readonly string[]): Section => [
    text.carersOf(name),
    turnsByCarer(carers).map(([userId, turns]) =>
      text.turnsOf(members.name({ userId, guildId }, language), turns),
    ),
  ];
  const carers = predecessor?.carers.length
    ? carersOf(predecessor.name, predecessor.carers)
    : carersOf(mascot.pet.name, mascot.carers);
  return petDetails(petText[language], restorePet(mascot.pet), mascot.lastTurn, carers);
}
