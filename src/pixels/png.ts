// Writes a PNG with a palette. Every turn makes one, and the canvas's own encoder takes five times as long.
import { constants, crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const MAX_COLOURS = 256;
const EIGHT_BIT_INDEXED = [8, 3, 0, 0, 0];
const SAME_AS_ABOVE = 2;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/**
 * Enlarges opaque RGBA pixels into a PNG with a palette. The canvas's own encoder only writes true
 * colour, which at this size takes several times as long as all the rest of a picture.
 */
export function encodePng(
  image: { data: Uint8ClampedArray; width: number; height: number },
  scale: number,
): Buffer {
  const { data, width, height } = image;
  const pixels = new DataView(data.buffer, data.byteOffset);
  const stride = 1 + width * scale;
  const lines = Buffer.alloc(stride * height * scale);
  const indexes = new Map<number, number>();
  let [previous, index] = [-1, 0];
  for (let y = 0; y < height; y++) {
    const line = y * scale * stride;
    for (let x = 0; x < width; x++) {
      const colour = pixels.getUint32((y * width + x) * 4) >>> 8;
      if (colour !== previous) {
        previous = colour;
        index = indexes.get(colour) ?? indexes.size;
        indexes.set(colour, index);
      }
      for (let copy = 0; copy < scale; copy++) lines[line + 1 + x * scale + copy] = index;
    }
    for (let copy = 1; copy < scale; copy++) lines[line + copy * stride] = SAME_AS_ABOVE;
  }
  if (indexes.size > MAX_COLOURS) throw new RangeError(`A picture has ${indexes.size} colours.`);
  return Buffer.concat([
    SIGNATURE,
    chunk(
      'IHDR',
      Buffer.concat([uint32(width * scale), uint32(height * scale), Buffer.from(EIGHT_BIT_INDEXED)]),
    ),
    chunk('PLTE', Buffer.concat(Array.from(indexes.keys(), (colour) => uint32(colour).subarray(1)))),
    chunk('IDAT', deflateSync(lines, { strategy: constants.Z_RLE })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
