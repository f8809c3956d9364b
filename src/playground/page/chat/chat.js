// Applies the server's changes to the chat, and sends the player's presses back.
/** @import { ShownMessage } from '../../protocol.ts' */
import { byId, onClick } from '../dom.js';
import { notify } from '../notice.js';
import { act } from '../server.js';
import { isMe } from '../session.js';
import { closeMenu, openMenu } from './menu.js';
import { draw, drawAll, messages, pin } from './messages.js';
import { repin, restorePin, turnTo, unpinRace } from './race.js';

const list = byId('messages', HTMLElement);
const scroller = byId('scroller', HTMLElement);

/** A card up to this many screens tall is scrolled to its buttons, since that hides little more than its heading. */
const NEARLY_FITS = 1.3;

/** The message in which the player last pressed or chose, until that is answered. */
let awaited = { id: '', chosen: false };

export const scrollToEnd = () => scroller.scrollTo({ top: 0 });

/** Shows all of a message, or else its buttons, or its start if it is much taller than the chat. @param {string} id */
function reveal(id) {
  const article = document.getElementById(id);
  if (!article || id === pin.id) return;
  const screens = article.offsetHeight / scroller.clientHeight;
  const nearlyFits =
    screens < NEARLY_FITS && article.querySelector('.picture') && article.querySelector('.row');
  article.scrollIntoView({ block: screens <= 1 ? 'nearest' : nearlyFits ? 'end' : 'start' });
}

/** Redraws a message around its buttons, so that they stay under the finger. @param {string} id */
function drawInPlace(id) {
  const bottom = () => document.getElementById(id)?.getBoundingClientRect().bottom ?? 0;
  const before = bottom();
  draw(id);
  scroller.scrollBy({ top: bottom() - before });
}

/** @param {ShownMessage[]} all */
export function replaceMessages(all) {
  closeMenu();
  messages.clear();
  for (const message of all) messages.set(message.id, message);
  restorePin();
  drawAll();
}

/** Hides the previous player's private messages at once, without waiting for the next player's chat. */
export function hidePrivateMessages() {
  for (const { id, ephemeral } of messages.values()) if (ephemeral) messages.delete(id);
  pin.id = '';
  drawAll();
}

/** @param {ShownMessage} message */
export function showMessage(message) {
  const { id, userId } = message;
  const before = messages.get(id);
  messages.set(id, message);
  if (id === awaited.id) drawInPlace(id);
  else draw(id);
  repin(message, before);
  const answersMe = isMe(userId) && (!before || before.thinking);
  if (answersMe && !before) scrollToEnd();
  // A choice in a menu may bring a whole new text, which is read from its start.
  if (answersMe || (id === awaited.id && awaited.chosen)) reveal(id);
  if (answersMe || id === awaited.id) awaited = { id: '', chosen: false };
}

/** @param {string} id */
export function forgetMessage(id) {
  messages.delete(id);
  draw(id);
}

/** @param {Element} control */
const messageIdOf = (control) => control.closest('article')?.id ?? '';

/** @param {string} messageId @param {string} customId @param {string[]} [values] */
function press(messageId, customId, values) {
  notify();
  turnTo(messageId);
  awaited = { id: messageId, chosen: values !== undefined };
  void act({ type: 'press', messageId, customId, values });
}

onClick(list, 'data-custom-id', (customId, button) => {
  press(messageIdOf(button), customId);
});

onClick(list, 'data-menu-id', (customId, button) => {
  const messageId = messageIdOf(button);
  const components = messages.get(messageId)?.components.flatMap((row) => row.components);
  const menu = components?.find((each) => each.custom_id === customId);
  if (!menu || !('options' in menu)) return;
  openMenu(menu, button, (value) => press(messageId, customId, [value]));
});

onClick(list, 'data-unpin', unpinRace);
scroller.addEventListener('scroll', () => scroller.classList.toggle('reading', scroller.scrollTop < -1));
