// The messages that this player can see, and which of them is pinned. Everything else in this folder reads them here.
/** @import { ShownMessage } from '../../protocol.ts' */
import { byId, morph, morphChildren } from '../dom.js';
import { words } from '../session.js';
import { renderMessage } from './message.js';

const list = byId('messages', HTMLElement);

const SMALLEST_TRACK_PX = 8;
const LARGEST_TRACK_PX = 19;

/** @type {Map<string, ShownMessage>} */
export const messages = new Map();

export const pin = { id: '', unread: 0 };

/** @param {ShownMessage} message */
const render = (message) => renderMessage(message, message.id === pin.id ? pin : undefined);

/** Sets the pinned track in the largest type that leaves room for the rest of its message. */
function fitTrack() {
  const article = document.getElementById(pin.id);
  const text = article?.querySelector('.text');
  if (!text) return;
  const overflows = () => text.scrollHeight > text.clientHeight || text.scrollWidth > text.clientWidth;
  for (let size = LARGEST_TRACK_PX; size >= SMALLEST_TRACK_PX; size -= 0.5) {
    list.style.setProperty('--track-size', `${size}px`);
    if (!overflows()) return;
  }
  // Even the smallest type is too large, so the end of the track with the player's car is the part to show.
  text.querySelector('pre')?.scrollIntoView({ block: 'end' });
}

/** @param {string} id */
export function draw(id) {
  const message = messages.get(id);
  const shown = document.getElementById(id);
  if (!message) shown?.remove();
  else if (shown) morph(shown, render(message));
  else list.append(render(message));
  if (id === pin.id) fitTrack();
}

export function drawAll() {
  list.ariaLabel = words().messages;
  morphChildren(list, [...messages.values()].map(render));
  fitTrack();
}

addEventListener('resize', fitTrack);
