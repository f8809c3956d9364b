import type { Members } from '../../community/members/members.ts';
import { announcements } from '../../community/profile/trophies.ts';
import { relativeTime } from '../../discord/markdown.ts';
import type { Button, Message } from '../../discord/message.ts';
import { turnId } from '../../discord/stale.ts';
import type { Language } from '../../text/languages.ts';
import { careButtons, portrait } from '../pet/portrait.ts';
import { restorePet } from '../pet/rules/species.ts';
import { petText } from '../pet/text/index.ts';
import { type Mascot, nextTurnAt } from './store.ts';
import { type MascotText, mascotText } from './text/index.ts';
import { MASCOT_TROPHIES } from './trophies.ts';

export const mascotTurn = ({ id, pet }: Mascot): string | undefined =>
  pet.death ? undefined : turnId(id, pet.age);

function schedule(text: MascotText, mascot: Mascot, nameOf: (userId: string) => string): string[] {
  const last = mascot.carers.at(-1);
  if (last === undefined) return [text.firstTurn];
  const dueAt = nextTurnAt(mascot);
  return [
    text.lastTurnBy(nameOf(last)),
    dueAt === undefined ? text.dueNow : text.nextTurn(relativeTime(dueAt)),
  ];
}

function obituary(
  text: MascotText,
  { carers, bestBefore }: Mascot,
  score: number,
  nameOf: (userId: string) => string,
): string[] {
  const turnsOf = (userId: string): number => carers.filter((carer) => carer === userId).length;
  const credits = [...new Set(carers)]
    .sort((a, b) => turnsOf(b) - turnsOf(a))
    .map((userId) => `${nameOf(userId)} (${turnsOf(userId)})`);
  const credit = text.raisedBy(credits);
  if (bestBefore === undefined) return [text.firstScore, credit];
  return [score > bestBefore ? text.newBest(bestBefore) : text.best(bestBefore), credit];
}

/** Its buttons carry the language of whoever opened it, which it keeps. */
export function mascotCard(members: Members, guildId: string, mascot: Mascot, language: Language): Message {
  const text = mascotText[language];
  const pet = restorePet(mascot.pet);
  const nameOf = (userId: string): string => members.name({ userId, guildId }, language);
  const story = pet.alive ? schedule(text, mascot, nameOf) : obituary(text, mascot, pet.score, nameOf);
  const awards = MASCOT_TROPHIES.flatMap(({ id }) => {
    const winners = mascot.awards
      .filter(({ trophies }) => trophies.includes(id))
      .map(({ userId }) => nameOf(userId));
    return winners.length > 0
      ? `${announcements({ trophies: [id] }, MASCOT_TROPHIES, language).join()} · ${text.format.list(winners)}`
      : [];
  });
  const adopt: Button = { id: { command: 'mascot', action: 'show' }, label: text.again, emoji: '🐾' };
  const id = { command: 'mascot', detail: `${mascotTurn(mascot)}:${language}` };
  return {
    ...portrait({ ...petText[language], welcome: text.welcome }, pet, mascot.lastTurn, {
      lines: ['', ...story, ...awards],
      footer: text.whose,
    }),
    rows: pet.alive ? careButtons(petText[language], pet, id) : [[adopt]],
  };
}
