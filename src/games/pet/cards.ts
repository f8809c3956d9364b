import type { APIEmbedField } from 'discord.js';
import { communityText } from '../../community/text/index.ts';
import { bar, COLOURS } from '../../discord/card.ts';
import { escapeMarkdown } from '../../discord/markdown.ts';
import type { Button, Message } from '../../discord/message.ts';
import type { Request } from '../../discord/request.ts';
import { turnId } from '../../discord/stale.ts';
import { gravePicture, type Mood, petPicture, type Stage } from './pictures/pet.ts';
import { CARE, JOY, NEEDS, OLD_AGE, PET_ACTIONS, SCORE_WEIGHTS, STAT_MAX } from './rules/constants.ts';
import type { Pet, PetEvent, PetState } from './rules/pet.ts';
import { restorePet } from './rules/species.ts';
import type { PetSession } from './session.ts';
import { type PetText, petText } from './text/index.ts';

export const PET_COLOUR = 0xf4a6b8;
const SPECIES_EMOJI = { dog: '🐶', cat: '🐱', penguin: '🐧' };
const ACTION_EMOJI = { feed: '🍖', play: '🎾', clean: '🛁', medicate: '💊' };
const REMEDY_FOR = { feed: 'starving', play: 'sorrow', clean: 'filth', medicate: 'illness' } as const;
const GROWN_AT = 4;
const GREY_AT = OLD_AGE.after - 2;

export const petTurn = ({ id, pet }: PetSession): string | undefined =>
  pet.death ? undefined : turnId(id, pet.age);

function moodOf({ threats, stats }: Pet): Mood {
  if (threats.includes('illness')) return 'ill';
  if (threats.includes('starving')) return 'hungry';
  if (threats.includes('filth')) return 'dirty';
  if (threats.includes('sorrow')) return 'sad';
  return stats.happiness >= JOY.from ? 'happy' : 'content';
}

function stageOf(age: number): Stage {
  if (age < GROWN_AT) return 'baby';
  return age < GREY_AT ? 'adult' : 'elder';
}

function propOf(pet: Pet, [action]: readonly PetEvent[]): Parameters<typeof petPicture>[0]['prop'] {
  if (action?.type === 'care')
    return ({ feed: pet.food, play: pet.toy, clean: 'soap' } as const)[action.action];
  return action ? 'medicine' : null;
}

function change(text: PetText, stat: keyof PetText['labels'], by: number): string {
  return `${text.labels[stat].toLowerCase()} ${text.format.signed(by)}`;
}

function tell(text: PetText, pet: Pet, event: PetEvent): string {
  const { ate, played, bathed, medicine, lifeCauses } = text;
  switch (event.type) {
    case 'care': {
      const deed = { feed: ate[pet.food], play: played[pet.toy], clean: bathed[pet.state.species] };
      return `${deed[event.action]}: ${change(text, CARE[event.action].need, event.change)}`;
    }
    case 'medicine':
      return medicine[event.effect];
    case 'life':
      return `${lifeCauses[event.cause]}: ${change(text, 'life', event.change)}`;
  }
}

function lastTurn(text: PetText, pet: Pet, events: readonly PetEvent[]): APIEmbedField[] {
  if (events.length === 0) return [];
  const lines = events
    .filter((event) => event.type !== 'life' || event.cause !== 'joy' || event.change > 0)
    .map((event) => tell(text, pet, event));
  const drift = NEEDS.map((need) => ({ need, by: pet.stats[need] - pet.state.stats[need] })).filter(
    ({ by }) => by,
  );
  if (drift.length > 0) {
    lines.push(`${text.timePassed}: ${drift.map(({ need, by }) => change(text, need, by)).join(', ')}`);
  }
  return [{ name: text.headings.lastTurn, value: lines.join('\n') }];
}

function figures(text: PetText, pet: Pet): string {
  const { labels, soFar, ill } = text;
  const bars = [...NEEDS, 'life' as const].map(
    (stat) => `${bar(pet.stats[stat], STAT_MAX)} ${labels[stat]} **${pet.stats[stat]}/${STAT_MAX}**`,
  );
  const score = `${labels.score} **${text.format.number(pet.score)}**${pet.alive ? ` ${soFar}` : ''}`;
  const illness = pet.alive && pet.state.ill ? ` · 🤒 **${ill}**` : '';
  return [...bars, `${labels.age} **${pet.state.age}** · ${score}${illness}`].join('\n');
}

function livingCard(text: PetText, owner: string, session: PetSession, pet: Pet): Message {
  const { species, coat, age } = pet.state;
  const mood = moodOf(pet);
  const threats = pet.threats.map((threat) => `⚠️ ${text.threats[threat]}`).join('\n');
  const outlook = threats || (age === 0 ? text.welcome : text.safe);
  const buttons = PET_ACTIONS.map(
    (action): Button => ({
      id: { command: 'pet', action, owner, detail: petTurn(session) },
      label: text.actions[action],
      emoji: ACTION_EMOJI[action],
      style: pet.threats.includes(REMEDY_FOR[action]) ? 'primary' : 'plain',
    }),
  );
  return {
    embeds: [
      {
        color: PET_COLOUR,
        author: { name: `${SPECIES_EMOJI[species]} ${pet.state.name}` },
        title: `“${text.voice[species][mood]}”`,
        description: figures(text, pet),
        fields: [...lastTurn(text, pet, session.lastTurn), { name: text.headings.threats, value: outlook }],
      },
    ],
    rows: [buttons.slice(0, 2), buttons.slice(2)],
    picture: () =>
      petPicture({ species, coat, mood, stage: stageOf(age), prop: propOf(pet, session.lastTurn) }),
  };
}

export function petCard({ language, userId: owner }: Request, session: PetSession): Message {
  const text = petText[language];
  const pet = restorePet(session.pet);
  const { name, species, coat, death } = pet.state;
  if (!death) return livingCard(text, owner, session, pet);
  const { number } = text.format;
  const parts = pet.scoreParts.map(
    ({ part, value, points }) =>
      `${text.labels[part].toLowerCase()} ${value} × ${number(SCORE_WEIGHTS[part])} = ${number(points)}`,
  );
  const best = session.beaten === undefined ? [] : [communityText[language].boards.newBest(session.beaten)];
  return {
    embeds: [
      {
        color: COLOURS.over,
        author: { name: `🪦 ${name}` },
        title: text.deaths[death],
        description: [`*${text.epitaph[species]}*`, '', figures(text, pet), ...best].join('\n'),
        fields: [
          ...lastTurn(text, pet, session.lastTurn),
          { name: text.headings.parts, value: parts.join('\n') },
        ],
      },
    ],
    rows: [
      [
        {
          id: { command: 'pet', action: 'create', owner },
          label: text.again,
          emoji: SPECIES_EMOJI[species],
        },
      ],
    ],
    picture: () => gravePicture({ species, coat }),
  };
}

/** `page` counts from 1. */
export function petList(
  { language, userId: owner }: Request,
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
    embeds: [{ color: PET_COLOUR, title: headings.list, description: entries.join('\n'), footer }],
    rows: pages > 1 ? [[turnTo(page - 1, previous), turnTo(page + 1, next)]] : [],
  };
}
