// A pet's figures, last turn and picture, whoever it belongs to.
import { bar, COLOURS } from '../../discord/card.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Button, Message } from '../../discord/message.ts';
import { cachedPicture } from '../../pixels/cache.ts';
import { gravePicture, type Mood, petPicture, type Stage } from './pictures/pet.ts';
import { JOY, NEEDS, OLD_AGE, PET_ACTIONS, STAT_MAX, type Stats } from './rules/constants.ts';
import type { Death, Pet, PetEvent } from './rules/pet.ts';
import { lastTurn, timePassed, warning } from './story.ts';
import type { PetText } from './text/index.ts';

export const PET_COLOUR = 0xf4a6b8;
export const SPECIES_EMOJI = { dog: '🐶', cat: '🐱', penguin: '🐧' };
const ACTION_EMOJI = { feed: '🍖', play: '🎾', clean: '🛁', medicate: '💊' };
const REMEDY_FOR = { feed: 'starving', play: 'sorrow', clean: 'filth', medicate: 'illness' } as const;
const GROWN_AT = 4;
const GREY_AT = OLD_AGE.after - 2;

/** What a small phone shows of a card's text, beside its picture and buttons. The phone tests keep these true. */
const LETTERS_A_LINE = 40;
const LINES_A_CARD = 10;

/** What a card adds to the portrait. */
interface Caption {
  /** Its name, and whose it is. */
  readonly heading: string;
  /** Stands in place of the last turn, before the first. */
  readonly welcome: string;
  /** Whatever else there is to tell. */
  readonly lines: readonly string[];
}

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

const figure = (text: PetText, pet: Pet, stat: keyof Stats): string =>
  `${text.labels[stat]} **${pet.stats[stat]}/${STAT_MAX}**`;

const bars = (text: PetText, pet: Pet): string[] =>
  [...NEEDS, 'life' as const].map((stat) => `${bar(pet.stats[stat], STAT_MAX)} ${figure(text, pet, stat)}`);

const figuresAlone = (text: PetText, pet: Pet): string[] => [
  `${figure(text, pet, 'hunger')} · ${figure(text, pet, 'happiness')}`,
  `${figure(text, pet, 'cleanliness')} · ${figure(text, pet, 'life')}`,
];

function fitsAPhone(lines: readonly string[]): boolean {
  const heights = lines.map((line) => Math.ceil(line.replaceAll('*', '').length / LETTERS_A_LINE));
  return heights.reduce((sum, height) => sum + height, 0) <= LINES_A_CARD;
}

/** The news and the warning always stand. When they need the room, the voice gives way, and then the bars. */
function livingPortrait(text: PetText, pet: Pet, events: readonly PetEvent[], caption: Caption): Message {
  const { species, coat, age } = pet.state;
  const mood = moodOf(pet);
  const { pictures } = text;
  const look = { species, coat, mood, stage: stageOf(age), prop: propOf(pet, events) };
  const heading = `${SPECIES_EMOJI[species]} ${caption.heading} · ${text.labels.age} ${age}`;
  const news = age === 0 ? [caption.welcome] : lastTurn(text, pet, events);
  if (age === 1) news.push(...timePassed(text, pet));
  const closing = [...warning(text, pet), ...caption.lines];
  const voice = `*“${text.voice[species][mood]}”*`;
  const middle =
    [[voice, ...bars(text, pet)], bars(text, pet)].find((lines) =>
      fitsAPhone([heading, ...news, ...lines, ...closing]),
    ) ?? figuresAlone(text, pet);
  return {
    embeds: [
      {
        color: PET_COLOUR,
        author: { name: heading },
        description: [...news, ...middle, ...closing].join('\n'),
      },
    ],
    picture: {
      description: pictures.living(
        pictures.animals[species][look.stage],
        pictures.moods[mood],
        pictures.homes[species],
      ),
      draw: () => cachedPicture(['pet', look], () => petPicture(look)),
    },
  };
}

function memorial(text: PetText, pet: Pet, death: Death, caption: Caption): Message {
  const { species, coat, age } = pet.state;
  const { labels, format } = text;
  const heading = `🪦 ${caption.heading}`;
  const opening = [
    `**${text.deaths[death]}**`,
    `*${text.epitaph[species]}*`,
    `${labels.age} **${age}** · ${labels.score} **${format.number(pet.score)}**`,
    ...caption.lines,
  ];
  // Its one row of buttons leaves room for the heading.
  const figures = fitsAPhone([...opening, ...bars(text, pet)]) ? bars(text, pet) : figuresAlone(text, pet);
  return {
    embeds: [
      { color: COLOURS.over, author: { name: heading }, description: [...opening, ...figures].join('\n') },
    ],
    picture: {
      description: text.pictures.grave(text.pictures.animals[species].adult),
      draw: () => cachedPicture(['grave', species, coat], () => gravePicture({ species, coat })),
    },
  };
}

export function portrait(text: PetText, pet: Pet, events: readonly PetEvent[], caption: Caption): Message {
  const { death } = pet.state;
  return death ? memorial(text, pet, death, caption) : livingPortrait(text, pet, events, caption);
}

/** An action that would ward off a threat stands out. */
export function careButtons(text: PetText, pet: Pet, id: Omit<CustomId, 'action'>): Button[] {
  const { threats } = pet;
  return PET_ACTIONS.map(
    (action): Button => ({
      id: { action, ...id },
      label: text.actions[action],
      emoji: ACTION_EMOJI[action],
      style: threats.includes(REMEDY_FOR[action]) ? 'primary' : 'plain',
    }),
  );
}
