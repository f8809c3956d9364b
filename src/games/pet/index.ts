import type { Game, Services } from '../../community/game.ts';
import { PET_COLOUR } from './portrait.ts';
import { PetNameError } from './rules/name.ts';
import { PET_BOARD, PetStore } from './store.ts';
import { petText } from './text/index.ts';
import { PET_TROPHIES } from './trophies.ts';

export function openPet(services: Services): Game & { readonly pets: PetStore } {
  const pets = new PetStore(services);
  return {
    pets,
    help(language) {
      const { start, ...help } = petText[language].help;
      const emoji = '🐶';
      const id = { command: 'pet', action: 'create' };
      return { ...help, emoji, colour: PET_COLOUR, buttons: [{ id, label: start, emoji, style: 'primary' }] };
    },
    boards: [PET_BOARD],
    trophies: PET_TROPHIES,
    personalData: {
      count(userId, language) {
        const count = pets.graveyard.count(userId);
        const others = [{ count, line: petText[language].holdings.departed(count) }];
        return { savedGames: pets.latest.get(userId) ? 1 : 0, others };
      },
      export: (userId) => ({ pet: pets.latest.get(userId), graves: pets.graveyard.export(userId) }),
      erase(userId) {
        pets.latest.delete(userId);
        pets.graveyard.erase(userId);
      },
    },
    explain: (error, language) =>
      error instanceof PetNameError ? petText[language].nameFaults[error.fault] : undefined,
  };
}
