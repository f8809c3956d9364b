/** @import { Action, ChatEvent, Outcome } from '../protocol.ts' */
import { notify, setOffline } from './notice.js';
import { session, words } from './session.js';

const RECONNECT_MS = 1000;

/** @type {EventSource | undefined} */
let stream;
let retry = 0;

/**
 * Follows the chat as the current player, and stops following it as the previous one.
 * @param {(event: ChatEvent) => void} listener
 */
export function follow(listener) {
  stream?.close();
  clearTimeout(retry);
  // A browser opens only six connections to one server, so forgotten tabs must not each hold one.
  if (document.hidden) return;
  stream = new EventSource(`/players/${session.player}/events`);
  stream.addEventListener('open', () => setOffline(false));
  stream.addEventListener('message', ({ data }) => listener(JSON.parse(data)));
  stream.addEventListener('error', () => {
    setOffline(true);
    // Left to itself, the browser gives up for good on some failures.
    stream?.close();
    retry = setTimeout(follow, RECONNECT_MS, listener);
  });
}

/**
 * Sends an action. If that fails, it tells the player and resolves to undefined.
 * @param {Action} action
 * @returns {Promise<Outcome | undefined>}
 */
export async function act(action) {
  try {
    const response = await fetch(`/players/${session.player}/actions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ locale: session.locale, action }),
    });
    const body = await response.json();
    if (body.answered) return body;
    notify(response.ok ? words().noAnswer : `${words().notSent}: ${body.message}`);
  } catch {
    notify(`${words().notSent}: ${words().unreachable}`);
  }
  return undefined;
}
