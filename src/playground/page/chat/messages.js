// The messages that this player can see. Everything else in this folder reads them here.
/** @import { ShownMessage } from '../../protocol.ts' */
import { byId, morph, morphChildren } from '../dom.js';
import { words } from '../session.js';
import { renderMessage } from './message.js';

const list = byId('messages', HTMLElement);

/** @type {Map<string, ShownMessage>} */
export const messages = new Map();

/** @param {string} id */
export function draw(id) {
  const message = messages.get(id);
  const shown = document.getElementById(id);
  if (!message) shown?.remove();
  else if (shown) morph(shown, renderMessage(message));
  else list.append(renderMessage(message));
}

export function drawAll() {
  list.ariaLabel = words().messages;
  morphChildren(list, [...messages.values()].map(renderMessage));
}
