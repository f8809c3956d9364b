// A pet's figures, last turn and picture, whoever it belongs to.
import type { APIEmbedField } from 'discord.js';
import { bar, COLOURS } from '../../discord/card.ts';
import type { CustomId } from '../../discord/custom-id.ts';
import type { Button, Message } from '../../discord/message.ts';
import { cachedPicture } from '../../pixels/cache.ts';
import { gravePicture, type Mood, petPicture, type Stage } from './pictures/pet.ts';
import { CARE, JOY, NEEDS, OLD_AGE, PET_ACTIONS, SCORE_WEIGHTS, STAT_MAX } from './rules/constants.ts';
import type { Death, Pet, PetEvent } from './rules/pet.ts';
import type { PetText } from './text/index.ts';

export const PET_COLOUR = 0xf4a6b8;
export const SPECIES_EMOJI = { dog: '🐶', cat: '🐱', penguin: '🐧' };
const ACTION_EMOJI = { feed: '🍖', play: '🎾', clean: '🛁', medicate: '💊' };
const REMEDY_FOR = { feed: 'starving', play: 'sorrow', clean: 'filth', medicate: 'illness' } as const;
const GROWN_AT = 4;
const GREY_AT = OLD_AGE.after - 2;

/** What a card adds to the portrait. */
interface Caption {
  /** Under the figures. */
  readonly lines: readonly string[];
  readonly footer: string;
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

function change(text: PetText, stat: keyof PetText['labels'], by: number): string {
  return `${text.labels[stat].toLowerCase()}\u00a0${text.format.signed(by)}`;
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
      return event.change === 0
        ? lifeCauses[event.cause]
        : `${lifeCauses[event.cause]}: ${change(text, 'life', event.change)}`;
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

function livingPortrait(text: PetText, pet: Pet, events: readonly PetEvent[], caption: Caption): Message {
  const { name, species, coat, age } = pet.state;
  const mood = moodOf(pet);
  const look = { species, coat, mood, stage: stageOf(age), prop: propOf(pet, events) };
  const threats = pet.threats.map((threat) => `⚠️ ${text.threats[threat]}`).join('\n');
  const outlook = threats || (age === 0 ? text.welcome : text.safe);
  return {
    embeds: [
      {
        color: PET_COLOUR,
        author: { name: `${SPECIES_EMOJI[species]} ${name}` },
        title: `“${text.voice[species][mood]}”`,
        description: [figures(text, pet), `-# ${text.scoredBefore}`, ...caption.lines].join('\n'),
        fields: [...lastTurn(text, pet, events), { name: text.headings.threats, value: outlook }],
        footer: { text: caption.footer },
      },
    ],
    picture: () => cachedPicture(['pet', look], () => petPicture(look)),
  };
}

function memorial(
  text: PetText,
  pet: Pet,
  death: Death,
  events: readonly PetEvent[],
  caption: Caption,
): Message {
  const { name, species, coat } = pet.state;
  const { number } = text.format;
  const parts = pet.scoreParts.map(
    ({ part, value, points }) =>
      `${text.labels[part].toLowerCase()} ${value} × ${number(SCORE_WEIGHTS[part])} = ${number(points)}`,
  );
  return {
    embeds: [
      {
        color: COLOURS.over,
        author: { name: `🪦 ${name}` },
        title: text.deaths[death],
        description: [`*${text.epitaph[species]}*`, '', figures(text, pet), ...caption.lines].join('\n'),
        fields: [...lastTurn(text, pet, events), { name: text.headings.parts, value: parts.join('\n') }],
        footer: { text: caption.footer },
      },
    ],
    picture: () => cachedPicture(['grave', species, coat], () => gravePicture({ species, coat })),
  };
}

export function portrait(text: PetText, pet: Pet, events: readonly PetEvent[], caption: Caption): Message {
  const { death } = pet.state;
  return death ? memorial(text, pet, death, events, caption) : livingPortrait(text, pet, events, caption);
}

/** An action that would ward off a threat stands out. */
export function careButtons(text: PetText, pet: Pet, id: Omit<CustomId, 'action'>): Button[][] {
  const { threats } = pet;
  const buttons = PET_ACTIONS.map(
    (action): Button => ({
      id: { action, ...id },
      label: text.actions[action],
      emoji: ACTION_EMOJI[action],
      style: threats.includes(REMEDY_FOR[action]) ? 'primary' : 'plain',
    }),
  );
  return [buttons.slice(0, 2), buttons.slice(2)];
}
