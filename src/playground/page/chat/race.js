// Keeps the player's own race in sight, and lets the keys drive it.
//
// - At most one message is pinned: the race that the player last opened or pressed. It stays after its finish.
// - The keys reach the pinned race and no other, so they never move one that cannot be seen.
// - A race is paused whenever it leaves the player's sight, or they turn to something else.
/** @import { ShownMessage } from '../../protocol.ts' */
import { notify } from '../notice.js';
import { act } from '../server.js';
import { isMe, recall, remember, session } from '../session.js';
import { keyActs } from '../single-click.js';
import { draw, messages, pin } from './messages.js';
import { controlFor } from './race-keys.js';

/** Where there is no room beside the chat, the pinned race covers it. race.css has the same width. */
const narrow = matchMedia('(width < 1000px)');

const storageKey = () => `pinned.${session.player}`;
const pinned = () => messages.get(pin.id);

/** @param {ShownMessage | undefined} message */
const isMyRace = (message) => isMe(message?.race?.driverId);

export const raceCoversChat = () => pinned() !== undefined && narrow.matches;

export function pauseRace() {
  if (pinned()?.race?.controls.pause) void act({ type: 'pause', messageId: pin.id });
}

/** @param {string} id Empty for none. */
function setPin(id) {
  const before = pin.id;
  if (id === before) return;
  Object.assign(pin, { id, unread: 0 });
  remember(storageKey(), id);
  for (const each of [before, id]) draw(each);
}

export function unpinRace() {
  pauseRace();
  setPin('');
}

/** After a reload or a change of player, the race that was pinned is pinned again. */
export function restorePin() {
  const running = [...messages.values()].findLast((message) => isMyRace(message) && message.race?.running);
  const id = (running ?? messages.get(recall(storageKey())))?.id ?? '';
  Object.assign(pin, { id, unread: id === pin.id ? pin.unread : 0 });
  remember(storageKey(), id);
}

/** @param {string} id The message in which the player is about to press. */
export function turnTo(id) {
  if (id !== pin.id) pauseRace();
  if (isMyRace(messages.get(id))) setPin(id);
}

/**
 * Pins or unpins a race, if this new or edited message calls for that.
 * @param {ShownMessage} message
 * @param {ShownMessage | undefined} before
 */
export function repin(message, before) {
  const opened = !before?.race || (message.race?.running && !before.race.running);
  if (isMyRace(message) && opened) return setPin(message.id);
  const current = pinned();
  if (before || !current) return;
  const asked = isMe(message.userId) && message.cause !== 'followUp';
  const inTheWay = !current.race || (narrow.matches && !current.race.running);
  if (asked && inTheWay) return setPin('');
  pin.unread++;
  draw(pin.id);
}

/**
 * Returns whether the pinned race took the key, so that nothing else should.
 * @param {KeyboardEvent} event
 */
export function drive(event) {
  const message = pinned();
  if (!message) return false;
  const control = controlFor(event);
  const customId = control && message.race?.controls[control];
  if (event.key === 'Escape') {
    unpinRace();
  } else if (!message.race) {
    // The race is over. Only a key that has been held down since before the finish is still meant for it.
    return event.repeat && control !== undefined;
  } else if (customId) {
    notify();
    if (keyActs(event, customId)) void act({ type: 'press', messageId: message.id, customId });
  } else if (!control) {
    // A stray letter must not open the list of commands in the middle of a race.
    return /^[^/]$/u.test(event.key) && (narrow.matches || message.race.running);
  }
  return true;
}
