import { AT_BIRTH } from './constants.ts';
import { parsePetName } from './name.ts';
import { type Coat, Pet, type PetState, type Species } from './pet.ts';

export class Dog extends Pet {
  readonly food = 'kibble';
  readonly toy = 'ball';
}

export class Cat extends Pet {
  readonly food = 'tuna';
  readonly toy = 'yarn';
}

export class Penguin extends Pet {
  readonly food = 'krill';
  readonly toy = 'iceSlide';
}

const CLASSES: Record<Species, new (state: PetState) => Pet> = { dog: Dog, cat: Cat, penguin: Penguin };

export function restorePet(state: PetState): Pet {
  return new CLASSES[state.species](state);
}

export function adoptPet(typedName: string, species: Species, coat: Coat = 'classic'): Pet {
  const name = parsePetName(typedName);
  return restorePet({ name, species, coat, stats: AT_BIRTH, age: 0, ill: false, death: null });
}
