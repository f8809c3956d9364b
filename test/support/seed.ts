// Seeded stand-ins for what the bot draws from `node:crypto`: secrets, ids and the first state of its dice.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const SEED = Number(process.env.TEST_SEED ?? 1);

let generator = xoroshiro128plus(SEED);

/** Starts the bytes afresh, so that a test draws the same ones whichever tests ran before it. */
export function seedBytes() {
  generator = xoroshiro128plus(SEED);
}

export function randomFillSync(array) {
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
  bytes.set(bytes.map(() => uniformInt(generator, 0, 255)));
  return array;
}

export const randomBytes = (length) => randomFillSync(Buffer.alloc(length));
