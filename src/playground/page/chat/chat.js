// Applies the server's changes to the chat, and sends the player's presses back.
/** @import { ShownMessage } from '../../protocol.ts' */
import { byId, onClick } from '../dom.js';
import { notify } from '../notice.js';
import { act } from '../server.js';
import { isMe } from '../session.js';
import { closeMenu, openMenu } from './menu.js';
import { draw, drawAll, messages } from './messages.js';

const list = byId('messages', HTMLElement);
const scroller = byId('scroller', HTMLElement);

/** The message in which the player last pressed or chose, until that is answered. */
let awaited = { id: '', chosen: false };

/** The message that the player last asked for or pressed. */
let currentId = '';

export const currentMessage = () => document.getElementById(currentId);

/** A public follow-up is news for everybody, but a private one is the rest of an answer. @param {ShownMessage} message */
const wasAskedFor = ({ userId, cause, ephemeral }) => isMe(userId) && (cause !== 'followUp' || ephemeral);

export const scrollToEnd = () => scroller.scrollTo({ top: 0 });

/** Shows a message. Of one that is taller than the chat it shows the buttons or, if it has none, the start. @param {string} id */
function reveal(id) {
  const article = document.getElementById(id);
  if (!article) return;
  const edge = article.querySelector('.row') ? 'end' : 'start';
  article.scrollIntoView({ block: article.offsetHeight > scroller.clientHeight ? edge : 'nearest' });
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
  currentId = all.findLast(wasAskedFor)?.id ?? '';
  drawAll();
}

/** Hides the previous player's private messages at once, without waiting for the next player's chat. */
export function hidePrivateMessages() {
  for (const { id, ephemeral } of messages.values()) if (ephemeral) messages.delete(id);
  currentId = '';
  drawAll();
}

/** @param {ShownMessage} message */
export function showMessage(message) {
  const { id, userId } = message;
  const before = messages.get(id);
  messages.set(id, message);
  if (id === awaited.id) drawInPlace(id);
  else draw(id);
  if (!before && wasAskedFor(message)) currentId = id;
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
  currentId = messageId;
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

onClick(list, 'data-dismiss', (_, button) => {
  void act({ type: 'dismiss', messageId: messageIdOf(button) });
});

scroller.addEventListener('scroll', () => scroller.classList.toggle('reading', scroller.scrollTop < -1));
