// Left to itself, V8 trades memory for speed, and a server's game night takes twice the memory that it needs. So the
// bot tells it to favour memory, with no flag for a host to pass. That nearly doubles the CPU that a race takes, which
// matters only under a crowd far beyond one server's. For as long as there is one, V8 is left to itself again.
import { setFlagsFromString } from 'node:v8';

/** It takes some eighty people who never stop pressing. */
const CROWD_PRESSES_A_SECOND = 200;
/** A crowd's lulls are shorter than this. */
const CROWD_GONE_AFTER_SECONDS = 30;

/** The first keeps the space for new objects small, and the second has old ones collected sooner. */
export function favourMemory(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--optimize-for-size');
}

function favourSpeed(): void {
  setFlagsFromString('--semi-space-growth-factor=2');
  setFlagsFromString('--no-optimize-for-size');
}

export function favourSpeedUnderACrowd(pressesSoFar: () => number): void {
  let before = pressesSoFar();
  let secondsLeft = 0;
  setInterval(() => {
    const presses = pressesSoFar() - before;
    before += presses;
    if (presses >= CROWD_PRESSES_A_SECOND) {
      if (secondsLeft === 0) favourSpeed();
      secondsLeft = CROWD_GONE_AFTER_SECONDS;
    } else if (secondsLeft > 0 && --secondsLeft === 0) {
      favourMemory();
    }
  }, 1000).unref();
}
