// A pet's last turn and its dangers in words: in short for its card, and in full for its details.
import { CARE, NEEDS } from './rules/constants.ts';
import type { Pet, PetEvent } from './rules/pet.ts';
import type { PetText } from './text/index.ts';

function change(text: PetText, stat: keyof PetText['labels'], by: number): string {
  return `${text.labels[stat].toLowerCase()}\u00a0${text.format.signed(by)}`;
}

/** What its carer did, and then all that changed its life, as one line each. */
export function lastTurn(text: PetText, pet: Pet, events: readonly PetEvent[]): string[] {
  const deeds = {
    feed: text.ate[pet.food],
    play: text.played[pet.toy],
    clean: text.bathed[pet.state.species],
  };
  const action = events.flatMap((event) => {
    if (event.type === 'life') return [];
    if (event.type === 'medicine') return text.medicine[event.effect];
    return `${deeds[event.action]}: ${change(text, CARE[event.action].need, event.change)}`;
  });
  // Joy that finds a pet's life full changes nothing, and is no news.
  const changes = events.filter((event) => event.type === 'life').filter((event) => event.change !== 0);
  if (changes.length === 0) return action;
  const causes = text.format.list(changes.map(({ cause }) => text.lifeCauses[cause]));
  const total = changes.reduce((sum, event) => sum + event.change, 0);
  return [...action, `${causes.charAt(0).toUpperCase()}${causes.slice(1)}: ${change(text, 'life', total)}`];
}

/** The figures include the start of the next turn. Without this line, a Feed could seem to have done nothing. */
export function timePassed(text: PetText, pet: Pet): string[] {
  const changes = NEEDS.flatMap((need) => {
    const by = pet.stats[need] - pet.state.stats[need];
    return by === 0 ? [] : change(text, need, by);
  });
  return changes.length > 0 ? [`${text.timePassed}: ${changes.join(', ')}`] : [];
}

/** One danger is spelt out. Several are only named, and their rules are in the details. */
export function warning(text: PetText, { threats }: Pet): string[] {
  const [first, ...others] = threats;
  if (!first) return [];
  const names = threats.map((threat) => text.threats[threat].name);
  return [`⚠️ ${others.length > 0 ? text.dangers(names) : text.threats[first].warning}`];
}
