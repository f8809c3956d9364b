import { describe, expect, test } from 'vitest';
import { battles, GALLERY } from '../../bench/gallery.ts';
import { LOG_NAMES } from '../../src/games/battle/log/words.ts';
import { chartPicture } from '../../src/games/battle/report/chart.ts';
import { HERO_IDS, MONSTER_IDS } from '../../src/games/battle/rules/classes.ts';
import { petPicture, STAGES } from '../../src/games/pet/pictures/pet.ts';
import { MOODS } from '../../src/games/pet/pictures/pets/face.ts';
import { COATS, SPECIES } from '../../src/games/pet/rules/pet.ts';
import { Bitmap } from '../../src/pixels/bitmap.ts';
import { canvas, type Pen, picture } from '../../src/pixels/canvas.ts';
import { PALETTE } from '../../src/pixels/palette.ts';
import { encodePng } from '../../src/pixels/png.ts';
import { box } from '../../src/pixels/shapes.ts';
import { decal, mirrored, sprite, stamp } from '../../src/pixels/sprite.ts';
import { write } from '../../src/pixels/text.ts';

const distinct = (pngs: Buffer[]) => new Set(pngs.map((png) => png.toString('base64'))).size;

/** A PNG as rows of palette letters, read back by the canvas's own decoder. */
async function letters(png: Buffer) {
  const image = await canvas().loadImage(png);
  const pen = canvas().createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const names = new Map<string, string>(Object.entries(PALETTE).map(([letter, colour]) => [colour, letter]));
  return Array.from({ length: image.height }, (_, y) => {
    const hex = Buffer.from(pen.getImageData(0, y, image.width, 1).data).toString('hex');
    return hex.replace(/(.{6})../g, (_pixel, rgb) => names.get(`#${rgb}`) ?? '.');
  });
}

const drawn = (width: number, height: number, draw: (pen: Pen) => void, scale = 1) =>
  letters(picture({ width, height, scale }, draw));

describe('a bitmap', () => {
  const arrow = sprite('R. RR R.');

  test('draws boxes and sprites as the canvas does, past its edges too', async () => {
    const bitmap = new Bitmap({ width: 6, height: 5 });
    const drawBoxes = (pen) => {
      box(pen, PALETTE.w, -1, -1, 9, 9);
      box(pen, PALETTE.B, 4, 3, 5, 5);
    };
    drawBoxes(bitmap);
    bitmap.stamp(arrow, 1, 3, { R: PALETTE.G });
    const onCanvas = (pen) => {
      drawBoxes(pen);
      stamp(pen, arrow, 1, 3, { R: PALETTE.G });
    };
    expect(await letters(encodePng(bitmap, 2))).toEqual(await drawn(6, 5, onCanvas, 2));
  });

  test('is not changed by what is drawn on its copy', async () => {
    const bitmap = new Bitmap({ width: 2, height: 1 });
    box(bitmap, PALETTE.w, 0, 0, 2, 1);
    box(new Bitmap(bitmap), PALETTE.R, 0, 0, 1, 1);
    expect(await letters(encodePng(bitmap, 1))).toEqual(['ww']);
  });
});

describe('pictures', () => {
  test.each(Object.entries(GALLERY))(
    'every %s is a small, wide PNG unlike the others',
    async (_, samples) => {
      const pngs = samples.map((draw) => draw());
      for (const png of pngs) {
        const { width, height } = await canvas().loadImage(png);
        expect(width).toBeGreaterThanOrEqual(600);
        expect(height / width).toBeLessThanOrEqual(0.75);
        expect(png.length).toBeLessThan(16 * 1024);
      }
      expect(distinct(pngs)).toBe(pngs.length);
    },
  );

  test.each(SPECIES)('a %s looks different in every coat, mood and stage', (species) => {
    const pngs = COATS.flatMap((coat) =>
      MOODS.flatMap((mood) =>
        STAGES.map((stage) => petPicture({ species, coat, mood, stage, prop: 'soap' })),
      ),
    );
    expect(distinct(pngs)).toBe(COATS.length * MOODS.length * STAGES.length);
  });

  test('every moment of every matchup looks different', () => {
    const samples = HERO_IDS.flatMap((hero) => MONSTER_IDS.flatMap((monster) => battles(hero, monster)));
    expect(distinct(samples.map((draw) => draw()))).toBe(63);
  });

  test('a state looks the same whatever was drawn before it', () => {
    const samples = Object.values(GALLERY).flatMap((kind) => kind.slice(0, 2));
    expect(
      samples
        .toReversed()
        .map((draw) => draw())
        .reverse(),
    ).toEqual(samples.map((draw) => draw()));
  });

  test('the chart draws wins above its axis and losses below, to one scale', async () => {
    const rows = await letters(
      chartPicture({
        periods: [{ wins: 200, losses: 100 }],
        matchup: () => ({ wins: 0, losses: 0 }),
        labels: { wins: '', losses: '', first: '', last: '', classes: LOG_NAMES },
      }),
    );
    const column = rows.map((row) => row[Math.floor(row.length * 0.55)]).join('');
    const [, wins = '', losses = ''] = /(Y+)w+([Vv]+)/.exec(column) ?? [];
    expect(wins.length / losses.length).toBeCloseTo(2, 1);
  });
});

// Every sprite passes through these checks as its module loads.
describe('sprites', () => {
  test('one that is not a rectangle is refused', () => {
    expect(() => sprite('RR R')).toThrow('Not a rectangle');
  });

  test('a letter outside the palette is refused', () => {
    expect(() => decal('R?')).toThrow('Not in the palette: ?');
  });

  test('a half is mirrored, outlined and stood on its foot', async () => {
    const rows = await drawn(6, 4, (pen) => stamp(pen, mirrored('.R BR'), 3, 3));
    expect(rows).toEqual(['..kk..', '.kRRk.', 'kBRRBk', '.kkkk.']);
  });

  test('a dye replaces only its own letters', async () => {
    expect(await drawn(2, 1, (pen) => stamp(pen, decal('RB'), 1, 1, { R: PALETTE.G }))).toEqual(['GB']);
  });
});

describe('encoding', () => {
  test('pixels are enlarged without smoothing', async () => {
    const rows = await drawn(2, 2, (pen) => stamp(pen, decal('RB GY'), 1, 2), 2);
    expect(rows).toEqual(['RRBB', 'RRBB', 'GGYY', 'GGYY']);
  });

  test('more colours than a PNG palette holds are refused', () => {
    const rainbow = (pen: Pen) => {
      for (let x = 0; x < 257; x++) box(pen, `rgb(${x % 256}, ${x >> 8}, 0)`, x, 0, 1, 1);
    };
    expect(() => picture({ width: 257, height: 1, scale: 1 }, rainbow)).toThrow('257 colours');
  });

  test('text is sharp and keeps its accents', async () => {
    const written = (text: string) =>
      drawn(12, 12, (pen) => {
        box(pen, PALETTE.B, 0, 0, 12, 12);
        write(pen, text, 6, 2);
      });
    const accented = await written('ó');
    expect(new Set(accented.join(''))).toEqual(new Set('Bw'));
    expect(accented).not.toEqual(await written('o'));
  });
});
