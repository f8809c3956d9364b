// The open list of a select menu. The browser's own <select> would send a choice at each arrow key, and has no room
// for descriptions.
/** @import { Menu } from '../../discord/schemas.ts' */
import { byId, h, onClick } from '../dom.js';
import { words } from '../session.js';

const dialog = byId('menu', HTMLDialogElement);

/** @type {(value: string) => void} */
let onChoice = () => undefined;

/** @param {Menu['options'][number]} option */
const row = ({ value, label, description, emoji, default: chosen = false }) =>
  h(
    'button',
    {
      type: 'button',
      role: 'option',
      'data-value': value,
      'aria-selected': String(chosen),
      autofocus: chosen,
    },
    emoji && h('span', { 'aria-hidden': 'true' }, emoji.name),
    h('div', {}, h('b', {}, label), description && h('small', {}, description)),
  );

/** @param {Menu} menu @param {Element} anchor @param {(value: string) => void} listener */
export function openMenu({ placeholder = words().choose, options }, anchor, listener) {
  onChoice = listener;
  dialog.ariaLabel = placeholder;
  dialog.replaceChildren(
    h('div', { role: 'listbox', 'aria-label': placeholder, tabindex: '-1' }, ...options.map(row)),
    h('p', {}, placeholder, h('button', { type: 'button', 'aria-label': words().close }, '×')),
  );
  dialog.showModal();
  /** @type {HTMLElement | null} */ (
    dialog.querySelector('[autofocus]') ?? dialog.querySelector('button')
  )?.focus();
  const { left, top, bottom, width } = anchor.getBoundingClientRect();
  const fitsBelow = bottom + dialog.offsetHeight < innerHeight;
  const place = { left, width, top: fitsBelow ? bottom : Math.max(0, top - dialog.offsetHeight) };
  for (const [name, pixels] of Object.entries(place)) dialog.style.setProperty(`--${name}`, `${pixels}px`);
}

export const closeMenu = () => dialog.close();

onClick(dialog, 'data-value', (value) => onChoice(value));
dialog.addEventListener('click', closeMenu);
dialog.addEventListener('keydown', (event) => {
  // No key typed here is meant for the composer or for a race.
  event.stopPropagation();
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const next =
    document.activeElement?.[event.key === 'ArrowDown' ? 'nextElementSibling' : 'previousElementSibling'];
  if (next instanceof HTMLElement) next.focus();
});
