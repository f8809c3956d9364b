import morphdom from './morphdom-esm.js';

/** @typedef {Node | string | false | undefined} Child */

/**
 * Makes an element. A string among its children is always text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | undefined>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : value);
  }
  element.append(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return element;
}

/**
 * The content security policy lets a style be set only through the `style` object.
 * @param {HTMLElement} current
 * @param {HTMLElement} next
 */
function onBeforeElUpdated(current, next) {
  if (next.style.length > 0) current.style.cssText = next.style.cssText;
  return !current.isEqualNode(next);
}

/**
 * Makes `current` look like `next` and keeps every node that it can: a button that was replaced would lose
 * its focus, and a click that was half way through.
 * @param {HTMLElement} current
 * @param {HTMLElement} next
 */
export const morph = (current, next) => void morphdom(current, next, { onBeforeElUpdated });

/** @param {HTMLElement} parent @param {Child[]} children */
export function morphChildren(parent, children) {
  morphdom(parent, h('div', {}, ...children), { childrenOnly: true, onBeforeElUpdated });
}

/**
 * Listens for clicks on whatever in `parent` has a `data-` attribute, now or later.
 * @param {HTMLElement} parent
 * @param {string} attribute
 * @param {(value: string, element: Element) => void} listener
 */
export function onClick(parent, attribute, listener) {
  parent.addEventListener('click', ({ target }) => {
    const element = target instanceof Element && target.closest(`[${attribute}]`);
    if (element) listener(element.getAttribute(attribute) ?? '', element);
  });
}
