/** @import { Action, ChatEvent, Outcome } from '../protocol.ts' */
import { notify } from './notice.js';
import { session, words } from './session.js';

/** @type {EventSource | undefined} */
let stream;

/**
 * Reads the chat as the current player, in place of any earlier reading.
 * @param {(event: ChatEvent) => void} listener
 */
export function follow(listener) {
  stream?.close();
  // A browser opens only six connections to one server, so forgotten tabs must not each hold one.
  if (document.hidden) return;
  stream = new EventSource(`/players/${session.player}/events`);
  stream.addEventListener('open', () => notify());
  stream.addEventListener('error', () => notify(words().offline));
  stream.addEventListener('message', ({ data }) => listener(JSON.parse(data)));
}

/**
 * Resolves to nothing if it failed, which the player has then been told.
 * @param {Action} action
 * @returns {Promise<Outcome | undefined>}
 */
export async function act(action) {
  notify();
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
    notify(words().offline);
  }
  return undefined;
}
