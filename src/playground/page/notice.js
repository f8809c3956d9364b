import { byId } from './dom.js';
import { words } from './session.js';

const notice = byId('notice', HTMLElement);
let offline = false;

/** Shows what went wrong, until the next thing is tried. A lost connection is shown before anything else. */
export function notify(text = '') {
  notice.textContent = offline ? words().offline : text;
}

/** @param {boolean} lost */
export function setOffline(lost) {
  offline = lost;
  notify();
}
