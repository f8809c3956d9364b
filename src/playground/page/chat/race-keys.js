/**
 * The key for each of a race's buttons. Stop cannot be undone, so it needs Shift.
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

/** @param {KeyboardEvent} event */
export function controlFor({ key, shiftKey }) {
  const letter = shiftKey ? `Shift+${key.toUpperCase()}` : key;
  const name = key === ' ' ? 'Space' : key.length === 1 ? letter : key;
  return RACE_KEYS.find((each) => each.name === name)?.control;
}
