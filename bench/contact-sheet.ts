import { mkdir, writeFile } from 'node:fs/promises';
import { canvas } from '../src/pixels/canvas.ts';
import { PALETTE } from '../src/pixels/palette.ts';
import { box } from '../src/pixels/shapes.ts';
import { GALLERY } from './gallery.ts';

const SHEET = new URL('../docs/images/contact-sheet.png', import.meta.url);
const WIDTH = 1560;
const GAP = 4;

/** Each kind is shrunk by a factor that keeps its drawn pixels whole. */
const SECTIONS = [
  { samples: [...GALLERY.pet, ...GALLERY.grave], shrink: 2 / 5 },
  { samples: GALLERY.battle, shrink: 2 / 4 },
  { samples: GALLERY.duel, shrink: 2 / 4 },
  { samples: [...GALLERY.heroes, ...GALLERY.chart, ...GALLERY.podium], shrink: 2 / 3 },
];

const tiles = [];
let [x, y, bottom] = [0, 0, 0];
for (const { samples, shrink } of SECTIONS) {
  for (const draw of samples) {
    const image = await canvas().loadImage(draw());
    const [width, height] = [image.width * shrink, image.height * shrink];
    if (x + width > WIDTH) [x, y] = [0, bottom];
    tiles.push({ image, x, y, width, height });
    x += width + GAP;
    bottom = Math.max(bottom, y + height + GAP);
  }
}

const sheet = canvas().createCanvas(WIDTH + GAP, bottom + GAP);
const pen = sheet.getContext('2d');
box(pen, PALETTE.K, 0, 0, sheet.width, sheet.height);
pen.imageSmoothingEnabled = false;
for (const { image, x, y, width, height } of tiles) pen.drawImage(image, x + GAP, y + GAP, width, height);
await mkdir(new URL('.', SHEET), { recursive: true });
await writeFile(SHEET, await sheet.encode('png'));
