// The list above the composer: commands, an option's choices, or what the bot suggests.
import { byId, h, morphChildren, onClick } from '../dom.js';

/**
 * @typedef {object} Item
 * @property {string} label
 * @property {string[]} [tags]
 * @property {string} [detail]
 * @property {() => void} pick
 */

/**
 * @typedef {object} Offer
 * @property {string} heading
 * @property {Item[]} items
 * @property {boolean} [preselect] Whether Enter takes the first item, rather than sending what is typed.
 * @property {Node[]} [reading] What the line is taken to mean so far.
 */

const input = byId('line', HTMLInputElement);
const picker = byId('picker', HTMLElement);
const list = byId('picker-list', HTMLElement);

/** @type {Item[]} */
let items = [];
let active = -1;

export const pickerIsOpen = () => !picker.hidden;
export const highlightedItem = () => items[active];
export const firstItem = () => items[0];

/** @param {number} index */
function highlight(index) {
  active = index;
  [...list.children].forEach((row, at) => row.setAttribute('aria-selected', String(at === index)));
  const row = list.children[index];
  row?.scrollIntoView({ block: 'nearest' });
  if (row) input.setAttribute('aria-activedescendant', row.id);
  else input.removeAttribute('aria-activedescendant');
}

/** @param {1 | -1} step */
export function moveHighlight(step) {
  if (items.length > 0)
    highlight(step > 0 ? (active + 1) % items.length : (active > 0 ? active : items.length) - 1);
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

/** @param {Offer} offer */
export function openPicker({ heading, items: offered, preselect, reading = [] }) {
  items = offered;
  byId('picker-title', HTMLElement).textContent = heading;
  morphChildren(byId('reading', HTMLElement), reading);
  morphChildren(list, items.map(row));
  picker.hidden = false;
  input.ariaExpanded = String(items.length > 0);
  highlight(preselect ? 0 : -1);
}

export function closePicker() {
  items = [];
  picker.hidden = true;
  input.ariaExpanded = 'false';
  highlight(-1);
}

onClick(list, 'data-index', (index) => items[Number(index)]?.pick());
