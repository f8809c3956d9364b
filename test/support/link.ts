import { vi } from 'vitest';

export const DELIVERED = { status: 'delivered' };
export const FAILED = { status: 'failed' };
export const REFUSED = { status: 'refused' };
export const limited = (waitMs) => ({ status: 'limited', waitMs });

export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/**
 * One Discord message on a fake clock. `fate` decides each write: it takes effect after `landMs`, and its
 * outcome comes back after `answerMs`. A write that fails takes effect only if `lands` says so.
 */
export function fakeLink() {
  const link = {
    showing: undefined,
    writes: [],
    followUps: [],
    fate: (_write) => ({}),
    get edits() {
      return link.writes.filter(({ timed }) => timed);
    },
    /** Sends a reply as the router does, and returns the number of its token. */
    send(reply) {
      const token = link.writes.filter(({ timed }) => !timed).length + 1;
      const outcome = write(reply.message, token, false);
      const followUp = async (message) => {
        link.followUps.push(message);
        return DELIVERED;
      };
      reply.watch?.(outcome, (message) => write(message, token, true), followUp);
      return token;
    },
  };

  function write(message, token, timed) {
    const sent = { message, token, timed, at: performance.now(), answered: false };
    const {
      outcome = DELIVERED,
      landMs = 0,
      answerMs = landMs,
      lands = outcome === DELIVERED,
    } = link.fate(sent);
    link.writes.push(sent);
    if (lands) setTimeout(() => Object.assign(link, { showing: message }), landMs);
    return new Promise((resolve) => {
      if (answerMs === Infinity) return;
      setTimeout(() => resolve(Object.assign(sent, { answered: true, outcome }).outcome), answerMs);
    });
  }

  return link;
}
