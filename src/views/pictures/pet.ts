import type { Coat, Food, Species, Toy } from '../../games/pet/pet.ts';
import { picture } from './canvas.ts';

export type Mood = 'happy' | 'content' | 'hungry' | 'dirty' | 'sad' | 'ill';
export type Stage = 'baby' | 'adult' | 'elder';

export function petPicture(look: {
  species: Species;
  coat: Coat;
  mood: Mood;
  stage: Stage;
  prop: Food | Toy | 'soap' | 'medicine' | null;
}): Buffer {
  return picture(JSON.stringify(look));
}

export function gravePicture(look: { species: Species; coat: Coat }): Buffer {
  return picture(JSON.stringify(look));
}
