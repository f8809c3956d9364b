import type { Game, Services } from '../../community/game.ts';
import { helpEntry } from '../../community/help/cards.ts';
import { PET_COLOUR } from './portrait.ts';
import { PetNameError } from './rules/name.ts';
import { PET_BOARD, PetStore } from './store.ts';
import { petText } from './text/index.ts';
import { PET_TROPHIES } from './trophies.ts';

const HELP = { emoji: '🐶', colour: PET_COLOUR, id: { command: 'pet', action: 'create' } };

export function openPet(services: Services): Game & { readonly pets: PetStore } {
  const pets = new PetStore(services);
  return {
    pets,
    help: (language) => helpEntry(petText[language].help, HELP),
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
