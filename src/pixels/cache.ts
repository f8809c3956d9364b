import { LRUCache } from 'lru-cache';

/** Room for some 1,500 pictures, which covers the looks that turns usually end in. */
const MOST_BYTES = 8 * 2 ** 20;

const drawn = new LRUCache<string, Buffer>({ maxSize: MOST_BYTES, sizeCalculation: (png) => png.length });

/** Draws a picture only the first time. `look` must name its kind, and hold all that it is drawn from. */
export function cachedPicture(look: readonly unknown[], draw: () => Buffer): Buffer {
  const key = JSON.stringify(look);
  const known = drawn.get(key);
  if (known) return known;
  const png = draw();
  drawn.set(key, png);
  return png;
}
