import { writeFile } from 'node:fs/promises';
import { canvas } from '../src/pixels/canvas.ts';
import { PALETTE } from '../src/pixels/palette.ts';
import { box } from '../src/pixels/shapes.ts';
import { GALLERY } from './gallery.ts';

const WIDTH = 1560;
const GAP = 4;

/** Each kind is shrunk by a factor that keeps its drawn pixels whole. */
interface Section {
  readonly samples: readonly (() => Buffer)[];
  readonly shrink: number;
}

async function drawSheet(name: string, sections: readonly Section[]): Promise<void> {
  const tiles = [];
  let [x, y, right, bottom] = [0, 0, 0, 0];
  for (const { samples, shrink } of sections) {
    for (const draw of samples) {
      const image = await canvas().loadImage(draw());
      const [width, height] = [image.width * shrink, image.height * shrink];
      if (x + width > WIDTH) [x, y] = [0, bottom];
      tiles.push({ image, x, y, width, height });
      x += width + GAP;
      right = Math.max(right, x);
      bottom = Math.max(bottom, y + height + GAP);
    }
  }

  const sheet = canvas().createCanvas(right + GAP, bottom + GAP);
  const pen = sheet.getContext('2d');
  box(pen, PALETTE.K, 0, 0, sheet.width, sheet.height);
  pen.imageSmoothingEnabled = false;
  for (const tile of tiles) pen.drawImage(tile.image, tile.x + GAP, tile.y + GAP, tile.width, tile.height);
  await writeFile(new URL(`../docs/images/${name}.png`, import.meta.url), await sheet.encode('png'));
}

await drawSheet('contact-sheet', [
  { samples: [...GALLERY.pet, ...GALLERY.grave], shrink: 2 / 5 },
  { samples: GALLERY.battle, shrink: 2 / 4 },
  { samples: GALLERY.duel, shrink: 2 / 4 },
  { samples: [...GALLERY.heroes, ...GALLERY.chart, ...GALLERY.podium], shrink: 2 / 3 },
]);
await drawSheet('sprint', [{ samples: GALLERY.sprint, shrink: 2 / 3 }]);
