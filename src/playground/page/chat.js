/** @import { ShownMessage } from '../protocol.ts' */
import { byId, morph, morphChildren, onClick } from './dom.js';
import { renderMessage } from './message.js';
import { act } from './server.js';
import { isMe, words } from './session.js';

const list = byId('messages', HTMLElement);
const scroller = byId('scroller', HTMLElement);

/** @type {Map<string, ShownMessage>} */
const messages = new Map();

/** @param {ShownMessage} message */
function draw(message) {
  const shown = document.getElementById(message.id);
  if (shown) morph(shown, renderMessage(message));
  else list.append(renderMessage(message));
}

export function redrawChat() {
  list.ariaLabel = words().messages;
  messages.forEach(draw);
}

/** @param {ShownMessage[]} all */
export function replaceMessages(all) {
  messages.clear();
  for (const message of all) messages.set(message.id, message);
  morphChildren(list, all.map(renderMessage));
}

/** @param {ShownMessage} message */
export function showMessage(message) {
  const answersMe = !messages.has(message.id) && isMe(message.userId);
  messages.set(message.id, message);
  draw(message);
  if (answersMe) scroller.scrollTop = scroller.scrollHeight;
}

/** @param {string} id */
export function forgetMessage(id) {
  messages.delete(id);
  document.getElementById(id)?.remove();
}

/** @param {string} messageId @param {string} customId */
const press = (messageId, customId) => void act({ type: 'press', messageId, customId });

/** @type {Partial<Record<string, string>>} */
const ARROWS = { ArrowLeft: '⬅', ArrowUp: '⬆', ArrowRight: '➡' };

/**
 * An arrow key presses the button that bears that arrow, in the player's newest message that has one.
 * @param {KeyboardEvent} event
 */
export function steer(event) {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  const own = [...messages.values()].filter(({ userId }) => isMe(userId));
  for (const { id, components } of own.reverse()) {
    const buttons = components.flatMap((row) => row.components).filter((each) => each.type === 2);
    const button = buttons.find(({ emoji, disabled }) => !disabled && emoji?.name.startsWith(arrow));
    if (!button) continue;
    event.preventDefault();
    // A held key repeats some thirty times a second, which nobody could play at.
    if (!event.repeat) press(id, button.custom_id);
    return;
  }
}

onClick(list, 'data-custom-id', (customId, button) => press(button.closest('article')?.id ?? '', customId));
scroller.addEventListener('scroll', () => scroller.classList.toggle('reading', scroller.scrollTop < -1));
