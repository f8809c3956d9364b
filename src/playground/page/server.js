/** @import { Action, ChatEvent, Outcome } from '../protocol.ts' */
import { notify, setOffline } from './notice.js';
import { session, words } from './session.js';

const RECONNECT_MS = 1000;

/** @type {EventSource | undefined} */
let stream;
let retry = 0;
/** @type {Promise<unknown> | undefined} */
let pausing;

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

/** @param {string} player @param {Action} action @returns {Promise<Outcome | undefined>} */
async function post(player, action) {
  try {
    const response = await fetch(`/players/${player}/actions`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ locale: session.locale, action }),
      // A race is also paused as its tab closes.
      keepalive: action.type === 'pause',
    });
    const body = await response.json();
    if (body.answered) return body;
    notify(response.ok ? words().noAnswer : `${words().notSent}: ${body.message}`);
  } catch {
    notify(`${words().notSent}: ${words().unreachable}`);
  }
  return undefined;
}

/**
 * Sends an action. If that fails, it tells the player and resolves to undefined. An action waits for a pause that
 * is on its way, which could otherwise stop a race that the action has just resumed or replaced.
 * @param {Action} action
 */
export async function act(action) {
  const { player } = session;
  if (action.type !== 'pause') await pausing;
  const outcome = post(player, action);
  if (action.type === 'pause') pausing = outcome;
  return outcome;
}
