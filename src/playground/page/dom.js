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
 * Makes `current` look like `next` and keeps every node that it can: a button that was replaced would lose
 * its focus, and a click that was half way through.
 * @param {ChildNode} current
 * @param {ChildNode} next
 */
export function morph(current, next) {
  if (current.nodeName !== next.nodeName) return current.replaceWith(next);
  if (current.isEqualNode(next)) return;
  if (!(current instanceof HTMLElement && next instanceof HTMLElement)) {
    current.nodeValue = next.nodeValue;
    return;
  }
  for (const name of current.getAttributeNames()) if (!next.hasAttribute(name)) current.removeAttribute(name);
  for (const { name, value } of next.attributes) {
    // The content security policy lets a style be set only through this object.
    if (name === 'style') current.style.cssText = value;
    else if (current.getAttribute(name) !== value) current.setAttribute(name, value);
  }
  morphChildren(current, [...next.childNodes]);
}

/**
 * @param {HTMLElement} parent
 * @param {ChildNode[]} children
 */
export function morphChildren(parent, children) {
  const old = [...parent.childNodes];
  for (const extra of old.slice(children.length)) extra.remove();
  children.forEach((child, index) => (old[index] ? morph(old[index], child) : parent.append(child)));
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
