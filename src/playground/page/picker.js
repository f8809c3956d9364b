// The list above the composer: commands, an option's choices, or what the bot suggests.
import { byId, h, morphChildren, onClick } from './dom.js';

/**
 * @typedef {object} Item
 * @property {string} label
 * @property {string[]} [tags]
 * @property {string} [detail]
 * @property {(key?: string) => void} pick Is told the key that picked it, if one did.
 */

const picker = byId('picker', HTMLElement);
const title = byId('picker-title', HTMLElement);
const list = byId('picker-list', HTMLElement);

/** @type {Item[]} */
let items = [];
let active = -1;
/** @type {HTMLElement | undefined} */
let owner;

/** The attributes of an input that this list serves. */
export const COMBOBOX = { role: 'combobox', 'aria-controls': list.id, 'aria-expanded': 'false' };

/** @param {number} index */
function highlight(index) {
  active = index;
  [...list.children].forEach((row, at) => row.setAttribute('aria-selected', String(at === index)));
  const row = list.children[index];
  row?.scrollIntoView({ block: 'nearest' });
  if (row) owner?.setAttribute('aria-activedescendant', row.id);
}

/** @param {Item} item @param {number} index */
const row = ({ label, tags = [], detail }, index) =>
  h(
    'div',
    { id: `item-${index}`, role: 'option', 'data-index': String(index) },
    h('b', {}, label),
    ...tags.map((tag) => h('span', {}, tag)),
    detail && h('small', {}, detail),
  );

/**
 * @param {HTMLElement} input
 * @param {string} heading
 * @param {Item[]} offered
 * @param {boolean} preselect Whether Enter takes the first item, rather than sending what is typed.
 */
export function openPicker(input, heading, offered, preselect) {
  closePicker();
  owner = input;
  items = offered;
  title.textContent = heading;
  morphChildren(list, items.map(row));
  picker.hidden = false;
  if (input.role === COMBOBOX.role) input.ariaExpanded = String(items.length > 0);
  highlight(preselect ? 0 : -1);
}

export function closePicker() {
  if (owner?.ariaExpanded) owner.ariaExpanded = 'false';
  owner?.removeAttribute('aria-activedescendant');
  items = [];
  picker.hidden = true;
}

/** Returns whether the key was one for the list. @param {KeyboardEvent} event */
export function pickerKey({ key, shiftKey }) {
  const item = items[active];
  if (items.length > 0 && key === 'ArrowDown') highlight((active + 1) % items.length);
  else if (items.length > 0 && key === 'ArrowUp') highlight((active > 0 ? active : items.length) - 1);
  else if (item && (key === 'Enter' || key === 'Tab') && !shiftKey) item.pick(key);
  else return false;
  return true;
}

onClick(list, 'data-index', (index) => items[Number(index)]?.pick());
// The input must keep the focus, or the list would close under the pointer.
picker.addEventListener('mousedown', (event) => event.preventDefault());
