// Writes a PNG with a palette. Every turn makes one, and the canvas's own encoder takes five times as long.
import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const MAX_COLOURS = 256;
const EIGHT_BIT_INDEXED = [8, 3, 0, 0, 0];
/** A line's filter says what its bytes are the difference from. So each copy of a pixel is a zero, and needs no writing. */
const FROM_THE_LEFT = 1;
const FROM_ABOVE = 2;
/** Higher levels take much longer, and gain little. */
const COMPRESSION_LEVEL = 3;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

interface Size {
  readonly width: number;
  readonly height: number;
}

export interface PaletteImage extends Size {
  /** Each is 0xRRGGBB. */
  readonly colours: readonly number[];
  /** Row by row, the index of each pixel's colour. */
  readonly pixels: Uint8Array;
}

/** Finds the colours of opaque RGBA pixels. */
export function withPalette({ data, width, height }: Size & { data: Uint8ClampedArray }): PaletteImage {
  const rgba = new DataView(data.buffer, data.byteOffset);
  const pixels = new Uint8Array(width * height);
  const indexes = new Map<number, number>();
  let [previous, index] = [-1, 0];
  for (let at = 0; at < pixels.length; at++) {
    const colour = rgba.getUint32(at * 4) >>> 8;
    if (colour !== previous) {
      previous = colour;
      index = indexes.get(colour) ?? indexes.size;
      indexes.set(colour, index);
    }
    pixels[at] = index;
  }
  return { width, height, pixels, colours: [...indexes.keys()] };
}

/** Each pixel becomes a square whose side is `scale`. */
export function encodePng({ width, height, colours, pixels }: PaletteImage, scale: number): Buffer {
  if (colours.length > MAX_COLOURS) throw new RangeError(`A picture has ${colours.length} colours.`);
  const stride = 1 + width * scale;
  const lines = Buffer.alloc(stride * height * scale);
  for (let y = 0; y < height; y++) {
    const line = y * scale * stride;
    lines[line] = FROM_THE_LEFT;
    for (let x = 0, left = 0; x < width; x++) {
      const pixel = pixels[y * width + x] ?? 0;
      lines[line + 1 + x * scale] = pixel - left;
      left = pixel;
    }
    for (let copy = 1; copy < scale; copy++) lines[line + copy * stride] = FROM_ABOVE;
  }
  return Buffer.concat([
    SIGNATURE,
    chunk(
      'IHDR',
      Buffer.concat([uint32(width * scale), uint32(height * scale), Buffer.from(EIGHT_BIT_INDEXED)]),
    ),
    chunk('PLTE', Buffer.concat(colours.map((colour) => uint32(colour).subarray(1)))),
    chunk('IDAT', deflateSync(lines, { level: COMPRESSION_LEVEL })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
