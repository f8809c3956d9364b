import { byId } from './dom.js';

const notice = byId('notice', HTMLElement);

/** Shows what went wrong above the composer, until the next thing is tried. */
export function notify(text = '') {
  notice.textContent = text;
}
