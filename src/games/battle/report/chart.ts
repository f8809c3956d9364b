import { at, backdrop, type Frame, flipped, type Pen, picture } from '../../../pixels/canvas.ts';
import { PALETTE } from '../../../pixels/palette.ts';
import { box, plate } from '../../../pixels/shapes.ts';
import { GLYPH, write } from '../../../pixels/text.ts';
import type { Results } from '../log/read/tally.ts';
import { drawPortrait, PORTRAIT } from '../pictures/fighters/pose.ts';
import { type ClassId, HERO_IDS, type HeroId, MONSTER_IDS, type MonsterId } from '../rules/classes.ts';

export interface Chart {
  /** Up to 24 consecutive runs of battles, all but the last of one size. */
  readonly periods: readonly Results[];
  readonly matchup: (hero: HeroId, monster: MonsterId) => Results;
  readonly labels: {
    readonly wins: string;
    readonly losses: string;
    readonly first: string;
    readonly last: string;
    readonly classes: Readonly<Record<ClassId, string>>;
  };
}

/** Discord shows an embed's image at no more than 400 by 300, so a taller chart would only shrink. */
const FRAME: Frame = { width: 274, height: 188, scale: 3 };
const MARGIN = 4;
const RIGHT = FRAME.width - MARGIN;
const PLOT = { top: 17, height: 45, widestBar: 24 };
/** The headings have room for a hero's name of nine letters, and a monster's of two words of six. */
const HEADING = { width: PORTRAIT.width + 78, height: PORTRAIT.height + 20 };
const GRID = { top: 78, left: MARGIN + HEADING.width + 2, column: 54, row: PORTRAIT.height + 2 };
const CELL = { width: GRID.column - 2, barWidth: 48, countable: 12 };
const PANEL = '#352c4e';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** Wins are light and solid, losses dark and striped, so that neither depends on its hue. */
function drawBar(pen: Pen, result: keyof Results, x: number, y: number, width: number, height: number): void {
  if (result === 'wins') {
    box(pen, PALETTE.Y, x, y, width, height);
    return;
  }
  box(pen, PALETTE.v, x, y, width, height);
  for (let line = 0; line < height; line += 2) box(pen, PALETTE.V, x, y + line, width, 1);
}

function drawLegend(pen: Pen, labels: Chart['labels']): void {
  let x = MARGIN;
  for (const result of ['wins', 'losses'] as const) {
    drawBar(pen, result, x, MARGIN, 7, 7);
    write(pen, labels[result], x + 11, MARGIN, { align: 'left' });
    x += (labels[result].length + 3) * GLYPH;
  }
}

/** Wins rise from the axis and losses hang below it, on one scale. */
function drawTimeline(pen: Pen, periods: readonly Results[]): void {
  const most = (result: keyof Results): number => Math.max(0, ...periods.map((period) => period[result]));
  const reach = (result: keyof Results): number => most(result) || 1;
  const length = (count: number): number =>
    Math.ceil((count * (PLOT.height - 3)) / (reach('wins') + reach('losses')));
  const [above, below] = [compact.format(most('wins')), compact.format(most('losses'))];
  const left = MARGIN + 5 + GLYPH * Math.max(above.length, below.length);
  const axis = PLOT.top + length(reach('wins'));
  const span = RIGHT - 2 - left;
  const slot = Math.floor(span / periods.length);
  const width = Math.min(PLOT.widestBar, slot - 1);
  write(pen, above, left - 3, PLOT.top, { align: 'right', colour: PALETTE.Y });
  write(pen, below, left - 3, PLOT.top + PLOT.height - GLYPH, { align: 'right', colour: '#bfa0f0' });
  periods.forEach(({ wins, losses }, index) => {
    const x = Math.round(left + (span - width) / 2 + slot * (index - (periods.length - 1) / 2));
    drawBar(pen, 'wins', x, axis - length(wins), width, length(wins));
    drawBar(pen, 'losses', x, axis + 1, width, length(losses));
  });
  box(pen, PALETTE.w, left, axis, span, 1);
}

function drawDates(pen: Pen, { first, last }: Chart['labels']): void {
  const [y, colour] = [PLOT.top + PLOT.height + 4, PALETTE.s];
  if (first === last) {
    write(pen, first, FRAME.width / 2, y, { colour });
    return;
  }
  write(pen, first, MARGIN, y, { align: 'left', colour });
  write(pen, last, RIGHT, y, { align: 'right', colour });
}

/** A share of `whole`, rounded, but never to nothing or to all of it unless it is so. */
function portion(count: number, total: number, whole: number): number {
  const rounded = Math.round((count / total) * whole);
  return count === 0 || count === total ? rounded : Math.min(whole - 1, Math.max(1, rounded));
}

function drawCell(pen: Pen, { wins, losses }: Results): void {
  const battles = wins + losses;
  plate(pen, PANEL, 0, 0, CELL.width, PORTRAIT.height);
  if (battles === 0) {
    write(pen, '-', CELL.width / 2, 6, { colour: PALETTE.z });
    return;
  }
  const length = (count: number): number => portion(count, battles, CELL.barWidth);
  write(pen, `${portion(wins, battles, 100)}%`, CELL.width / 2, 3, {
    colour: wins < losses ? PALETTE.S : PALETTE.Y,
  });
  at(pen, (CELL.width - CELL.barWidth) / 2, 12, () => {
    drawBar(pen, 'wins', 0, 0, length(wins), 5);
    drawBar(pen, 'losses', length(wins), 0, CELL.barWidth - length(wins), 5);
    // A block for each battle shows when a rate rests on only a few.
    if (battles > CELL.countable) return;
    for (let count = 1; count < battles; count++) box(pen, PANEL, length(count) - 1, 0, 1, 5);
  });
}

const leftOf = (monster: MonsterId): number => GRID.left + MONSTER_IDS.indexOf(monster) * GRID.column;
const topOf = (hero: HeroId): number => GRID.top + HEADING.height + 2 + HERO_IDS.indexOf(hero) * GRID.row;

function drawBoard(pen: Pen): void {
  const { width, height } = PORTRAIT;
  box(pen, PALETTE.k, 0, 0, FRAME.width, FRAME.height);
  plate(pen, PANEL, MARGIN, PLOT.top - 2, RIGHT - MARGIN, PLOT.height + 3);
  write(pen, 'VS', MARGIN + HEADING.width / 2, GRID.top + (HEADING.height - GLYPH) / 2, {
    colour: PALETTE.s,
  });
  for (const monster of MONSTER_IDS) {
    plate(pen, PALETTE.K, leftOf(monster), GRID.top, CELL.width, HEADING.height);
    at(pen, leftOf(monster) + CELL.width / 2, GRID.top + height / 2, () =>
      flipped(pen, () => drawPortrait(pen, monster)),
    );
  }
  for (const hero of HERO_IDS) {
    plate(pen, PALETTE.K, MARGIN, topOf(hero), HEADING.width, height);
    at(pen, MARGIN + width / 2, topOf(hero) + height / 2, () => drawPortrait(pen, hero));
  }
}

function drawNames(pen: Pen, { classes }: Chart['labels']): void {
  for (const hero of HERO_IDS) {
    write(pen, classes[hero], MARGIN + PORTRAIT.width + 3, topOf(hero) + 6, { align: 'left' });
  }
  for (const monster of MONSTER_IDS) {
    const words = classes[monster].split(' ');
    const top = GRID.top + (HEADING.height + PORTRAIT.height - words.length * (GLYPH + 1)) / 2 + 1;
    words.forEach((word, line) => {
      write(pen, word, leftOf(monster) + CELL.width / 2, Math.floor(top) + line * (GLYPH + 1));
    });
  }
}

export function chartPicture({ periods, matchup, labels }: Chart): Buffer {
  return picture(FRAME, (pen) => {
    backdrop(pen, 'chart', drawBoard);
    drawLegend(pen, labels);
    drawTimeline(pen, periods);
    drawDates(pen, labels);
    drawNames(pen, labels);
    for (const hero of HERO_IDS) {
      for (const monster of MONSTER_IDS) {
        at(pen, leftOf(monster), topOf(hero), () => drawCell(pen, matchup(hero, monster)));
      }
    }
  });
}
