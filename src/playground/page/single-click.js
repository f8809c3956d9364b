// One click is one action. A card is redrawn faster than a hand can click twice, so the second click of a
// double click would land on a fresh button, perhaps a different one. Only steering and Go may repeat.

/** The longest gap that operating systems take for a double click, unless their user changes it. */
const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PX = 20;
/** A held key repeats some thirty times a second, which nobody could play at. */
const HELD_KEY_MS = 200;

const CLICKABLE = 'button, a, dialog, [role="option"]';
const REPEATABLE = /^f1:(left|go|right)(:|$)/;

let last = { at: -Infinity, x: 0, y: 0, action: '' };
let lastKeyAt = -Infinity;

/** The `game:action` of a message's button, and empty for anything else. @param {EventTarget | null} target */
function actionOf(target) {
  const id = target instanceof Element && target.closest('[data-custom-id]')?.getAttribute('data-custom-id');
  return id ? id.split(':', 2).join(':') : '';
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Whether a keystroke should act. A held key acts only for a button that may repeat, and at a playable pace.
 * @param {KeyboardEvent} event
 * @param {string} customId The button that it would press.
 */
export function keyActs({ repeat, timeStamp }, customId) {
  if (repeat && !(REPEATABLE.test(customId) && timeStamp - lastKeyAt >= HELD_KEY_MS)) return false;
  lastKeyAt = timeStamp;
  return true;
}

/** A click made with the keyboard has no position, so all such clicks count as one spot. @param {MouseEvent} event */
function guardClick(event) {
  const { target, timeStamp: at, clientX: x, clientY: y, isTrusted } = event;
  if (!isTrusted || !(target instanceof Element) || !target.closest(CLICKABLE)) return;
  const action = actionOf(target);
  const doubled = at - last.at <= DOUBLE_CLICK_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
  if (!doubled || (REPEATABLE.test(action) && REPEATABLE.test(last.action))) {
    last = { at, x, y, action };
    return;
  }
  swallow(event);
  // If another button has taken this one's place, rapid clicking must stop before the new one answers.
  if (action !== last.action) last.at = at;
}

/** @param {KeyboardEvent} event */
function guardKey(event) {
  if (event.key === 'Enter' && !keyActs(event, actionOf(event.target))) swallow(event);
  // A key that moves the focus is no part of a double click.
  if (/^(Tab|Arrow)/.test(event.key) && last.x + last.y === 0) last.at = -Infinity;
}

export function guardAgainstDoubleClicks() {
  document.addEventListener('click', guardClick, { capture: true });
  document.addEventListener('keydown', guardKey, { capture: true });
}
