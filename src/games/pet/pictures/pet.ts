import { at, backdrop, type Frame, type Pen, picture } from '../../../pixels/canvas.ts';
import { PALETTE } from '../../../pixels/palette.ts';
import { shadow } from '../../../pixels/shapes.ts';
import type { Hour } from '../../../pixels/sky.ts';
import { SPARKLE } from '../../../pixels/sparkle.ts';
import { type Sprite, stamp, stampAll } from '../../../pixels/sprite.ts';
import type { Coat, Species } from '../rules/pet.ts';
import type { Breed } from './pets/breed.ts';
import { CAT } from './pets/cat.ts';
import { DOG } from './pets/dog.ts';
import { elderly } from './pets/elder.ts';
import { drawFace, type Mood } from './pets/face.ts';
import { CANDLE, CLOUD, HALO, HEADSTONE, WINGS } from './pets/memorial.ts';
import { PENGUIN } from './pets/penguin.ts';
import { PROPS, type Prop } from './pets/props.ts';
import { signsOf } from './pets/signs.ts';
import { drawGarden, FLOWER } from './scenes/garden.ts';
import { drawIceFloe } from './scenes/ice-floe.ts';
import { drawLivingRoom } from './scenes/living-room.ts';

export type { Mood };

export const STAGES = ['baby', 'adult', 'elder'] as const;
export type Stage = (typeof STAGES)[number];

export interface PetLook {
  readonly species: Species;
  readonly coat: Coat;
  readonly mood: Mood;
  readonly stage: Stage;
  /** What the last action used. */
  readonly prop: Prop | null;
}

type Scene = (pen: Pen, hour: Hour) => void;

const FRAME: Frame = { width: 128, height: 64, scale: 5 };
const GROUND = 58;

const BREEDS: Record<Species, Breed> = { dog: DOG, cat: CAT, penguin: PENGUIN };
const HOMES: Record<Species, Scene> = { dog: drawGarden, cat: drawLivingRoom, penguin: drawIceFloe };
const RESTING_PLACES: Record<Species, Scene> = { ...HOMES, cat: drawGarden };

/** A life passes as one day, which ends in the night of the grave. */
const HOURS: Record<Stage, Hour> = { baby: 'dawn', adult: 'noon', elder: 'dusk' };

function setDown(pen: Pen, thing: Sprite, x: number): void {
  shadow(pen, x, GROUND, (thing.width >> 1) + 2);
  stamp(pen, thing, x, GROUND);
}

function drawPet(pen: Pen, { species, coat, mood, stage }: PetLook): void {
  const breed = BREEDS[species];
  const { baby, grown } = breed;
  const dye = breed.coats[coat];
  const landmarks = stage === 'baby' ? baby : grown;
  shadow(pen, 0, 0, 18);
  if (stage === 'baby') stampAll(pen, [...baby.pieces, [baby.cradle, 0, 0]], dye);
  else stampAll(pen, mood === 'happy' || mood === 'content' ? grown.perky : grown.droopy, dye);
  if (stage === 'elder') stampAll(pen, elderly(landmarks));
  drawFace(pen, breed, landmarks, mood, dye);
  stampAll(pen, signsOf(mood, landmarks, PROPS[breed.food]));
}

function drawAngel(pen: Pen, breed: Breed, coat: Coat): void {
  const { baby } = breed;
  const dye = breed.coats[coat];
  stampAll(pen, [[WINGS, 0, -11], ...baby.pieces, [CLOUD, 0, -2], [HALO, 0, baby.crown - 4]], dye);
  drawFace(pen, breed, baby, 'atPeace', dye);
  stampAll(pen, [
    [SPARKLE, -20, -28],
    [SPARKLE, 25, -2],
  ]);
}

export function petPicture(look: PetLook): Buffer {
  return picture(FRAME, (pen) => {
    backdrop(pen, `${look.species} ${look.stage}`, () => HOMES[look.species](pen, HOURS[look.stage]));
    if (look.prop) setDown(pen, PROPS[look.prop], 27);
    at(pen, FRAME.width / 2, GROUND, () => drawPet(pen, look));
  });
}

export function gravePicture({ species, coat }: Pick<PetLook, 'species' | 'coat'>): Buffer {
  const breed = BREEDS[species];
  return picture(FRAME, (pen) => {
    backdrop(pen, `${species} grave`, () => RESTING_PLACES[species](pen, 'night'));
    setDown(pen, HEADSTONE, 44);
    setDown(pen, CANDLE, 23);
    setDown(pen, PROPS[breed.toy], 76);
    stamp(pen, FLOWER, 31, GROUND + 4);
    stamp(pen, FLOWER, 57, GROUND + 4, { P: PALETTE.w });
    at(pen, 84, 39, () => drawAngel(pen, breed, coat));
  });
}
