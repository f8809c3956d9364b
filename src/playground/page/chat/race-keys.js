// Lets the keys press a race's buttons. The page knows a race only by their ids, which start with `f1:control:`.
import { keyActs } from '../single-click.js';

/**
 * Stop cannot be undone, so it needs Shift.
 * @type {{ control: 'left' | 'go' | 'right' | 'speed' | 'pause' | 'stop', name: string, cap?: string }[]}
 */
export const RACE_KEYS = [
  { control: 'left', name: 'ArrowLeft', cap: '←' },
  { control: 'go', name: 'ArrowUp', cap: '↑' },
  { control: 'right', name: 'ArrowRight', cap: '→' },
  { control: 'speed', name: 'ArrowDown', cap: '↓' },
  { control: 'pause', name: 'Space' },
  { control: 'stop', name: 'Shift+X', cap: 'Shift X' },
];

/** A sprint's three gaps, in the order of their buttons. */
export const GAP_KEYS = ['1', '2', '3'];

/** @param {string} customId @param {number} placeInRow */
export function keyFor(customId, placeInRow) {
  if (customId.startsWith('f1:gap:')) return GAP_KEYS[placeInRow];
  return RACE_KEYS.find(({ control }) => customId.startsWith(`f1:${control}:`))?.name;
}

/** @param {KeyboardEvent} event */
function nameOf({ key, shiftKey }) {
  if (key === ' ') return 'Space';
  return shiftKey && key.length === 1 ? `Shift+${key.toUpperCase()}` : key;
}

/**
 * Presses this message's button for the key, if it has one. Returns whether nothing else should get the key.
 * @param {KeyboardEvent} event
 * @param {HTMLElement | null} message
 */
export function drive(event, message) {
  const name = nameOf(event);
  const buttons = [...(message?.querySelectorAll('button') ?? [])].filter((each) => each.ariaKeyShortcuts);
  // A key that has been held down since before the finish is still meant for the race.
  if (buttons.length === 0)
    return event.repeat && (GAP_KEYS.includes(name) || RACE_KEYS.some((each) => each.name === name));
  const button = buttons.find((each) => each.ariaKeyShortcuts === name);
  // A stray letter must not open the list of commands in the middle of a race.
  if (!button) return /^[^/]$/u.test(event.key);
  message?.scrollIntoView({ block: 'end' });
  if (keyActs(event, button.dataset.customId ?? '')) button.click();
  return true;
}
