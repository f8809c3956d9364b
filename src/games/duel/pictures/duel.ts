import { cachedPicture } from '../../../pixels/cache.ts';
import { at, backdrop, type Frame, type Pen, picture } from '../../../pixels/canvas.ts';
import { type Dye, PALETTE } from '../../../pixels/palette.ts';
import { box, oval, plate, strewn } from '../../../pixels/shapes.ts';
import { sprite, stamp, stampAll } from '../../../pixels/sprite.ts';
import { GLYPH, write, writeOutlined } from '../../../pixels/text.ts';
import { type Cloth, drawBanner } from '../../battle/pictures/banner.ts';
import { STAGING } from '../../battle/pictures/battle.ts';
import { drawFighter } from '../../battle/pictures/fighters/pose.ts';
import type { ClassId } from '../../battle/rules/classes.ts';
import { wholePercent } from '../percent.ts';
import { type Bout, type BySide, boutChance, SIDES, type Side } from '../rules/bout.ts';
import { Duel, type DuelState } from '../rules/duel.ts';
import { type Opponent, type Position } from '../rules/position.ts';
import { CLOTHS, drawArena, FOOTER_HEIGHT, onSide } from './arena.ts';

export interface DuelLabels {
  readonly classes: Record<ClassId, string>;
  readonly teams: BySide<string>;
  readonly monsters: string;
  readonly agility: string;
  readonly odds: string;
  readonly upset: string;
  readonly victory: string;
  readonly defeat: string;
  /** Stands under the name of the side that has won. */
  readonly wins: string;
}

const FRAME: Frame = { width: 192, height: 116, scale: 4 };
const MIDDLE = FRAME.width / 2;
const MARGIN = 3;
const HEADER = 13;
/** The bottom of the plate on which a side's potions stand. */
const SHELF = 27;
const HEADLINE = 35;
const UNDER_BANNER = 55;
const GROUND = 96;
const FOOTER = FRAME.height - FOOTER_HEIGHT;
const ODDS_BAR = 120;
const POTION_STEP = 9;
const FIGHTER_DISTANCE = 40;
const SHOUT = { colour: PALETTE.Y, zoom: 2 };
/** A win against longer odds than these is an upset. */
const UPSET = 1 / 3;

/** Where a team's three fighters stand, from the back to the front. */
const LINE_UP = [
  { member: 1, x: -50, y: GROUND - 15 },
  { member: 2, x: -75, y: GROUND + 1 },
  { member: 0, x: -25, y: GROUND + 1 },
] as const;

const POTION = sprite(`
  ..TNN..
  ..SwS..
  ..SwS..
  .SwwwS.
  GwGGGGg
  GwGGGGg
  GGGGGgg
  .ggggg.
`);

const EMPTY: Dye = { G: PALETTE.K, g: PALETTE.K, w: PALETTE.z, S: PALETTE.z, T: PALETTE.k, N: PALETTE.k };

/** Which letters of each hero's sprite are its clothes, and so take its side's colours. */
const LIVERIES: Partial<Record<ClassId, (cloth: Cloth) => Dye>> = {
  warrior: ({ pale, light, dark }) => ({ P: pale, R: light, r: dark, B: light, b: dark }),
  barbarian: ({ light, dark }) => ({ B: light, N: light, n: dark }),
  paladin: ({ light, dark }) => ({ B: light, b: dark }),
};

const liveryOf = (fighter: ClassId, side: Side): Dye => LIVERIES[fighter]?.(CLOTHS[side]) ?? {};

function drawHeader(pen: Pen, side: Side, name: string, potions: number): void {
  onSide(pen, side, () => {
    box(pen, PALETTE.k, -MIDDLE, 0, MIDDLE, HEADER + 1);
    box(pen, CLOTHS[side].dark, -MIDDLE, 0, MIDDLE - 1, HEADER);
    box(pen, CLOTHS[side].light, -MIDDLE, HEADER - 1, MIDDLE - 1, 1);
    plate(pen, PALETTE.k, -MIDDLE - 1, HEADER, Math.max(potions, 1) * POTION_STEP + 6, SHELF - HEADER);
    const place = (index: number): number => MARGIN + 3 - MIDDLE + index * POTION_STEP;
    if (potions === 0) stamp(pen, POTION, place(0), SHELF - 3, EMPTY);
    for (let index = 0; index < potions; index++) stamp(pen, POTION, place(index), SHELF - 3);
  });
  if (side === 'challenger') writeOutlined(pen, name, MARGIN, 2, { align: 'left' });
  else writeOutlined(pen, name, FRAME.width - MARGIN + 1, 2, { align: 'right' });
}

function drawOpening(pen: Pen, position: Position, opponent: Opponent, labels: DuelLabels): void {
  backdrop(pen, 'arena', drawArena);
  for (const side of SIDES) {
    const { fighters, potions } = position[side];
    onSide(pen, side, () => {
      for (const { member, x, y } of LINE_UP) {
        const fighter = fighters[member];
        if (fighter) at(pen, x, y, () => drawFighter(pen, fighter, 'ready', liveryOf(fighter, side)));
      }
    });
    const monsters = side === 'rival' && opponent === 'monsters';
    drawHeader(pen, side, monsters ? labels.monsters : labels.teams[side], potions);
  }
  writeOutlined(pen, 'VS', MIDDLE + 1, SHELF, SHOUT);
  const legend = `= ${labels.agility}`;
  stamp(pen, POTION, MIDDLE - (legend.length * GLYPH) / 2 - 4, FOOTER + 11);
  write(pen, legend, MIDDLE + 8, FOOTER + 3);
}

function drawFighters(pen: Pen, { choices, winner }: Bout): void {
  for (const side of SIDES) {
    const { fighter } = choices[side];
    const pose = side === winner ? 'triumphant' : 'fallen';
    onSide(pen, side, () => {
      pen.translate(-FIGHTER_DISTANCE, GROUND - 2);
      if (side === winner) oval(pen, '#f0d49c', 0, 0, 28, 6);
      drawFighter(pen, fighter, pose, liveryOf(fighter, side));
      stampAll(pen, STAGING[pose].effects);
    });
  }
}

function drawOdds(pen: Pen, chances: BySide<number>, caption: string): void {
  const split = Math.round(ODDS_BAR * chances.challenger);
  const inset = (FRAME.width - ODDS_BAR) / 4;
  for (const side of SIDES) {
    const { pale, light, dark } = CLOTHS[side];
    const length = side === 'challenger' ? split : ODDS_BAR - split;
    onSide(pen, side, () => {
      box(pen, dark, -ODDS_BAR / 2, FOOTER + 1, length, 12);
      box(pen, light, -ODDS_BAR / 2, FOOTER + 1, length, 10);
    });
    write(pen, wholePercent(chances[side]), side === 'challenger' ? inset : FRAME.width - inset, FOOTER + 3, {
      colour: pale,
    });
  }
  writeOutlined(pen, caption, MIDDLE, FOOTER + 3, {});
}

function drawScore(pen: Pen, { challenger, rival }: Position): void {
  plate(pen, PALETTE.k, MIDDLE - 24, HEADER, 48, 20);
  write(pen, String(challenger.wins), MIDDLE - 12, HEADER + 3, { colour: CLOTHS.challenger.light, zoom: 2 });
  box(pen, PALETTE.s, MIDDLE - 2, HEADER + 9, 4, 2);
  write(pen, String(rival.wins), MIDDLE + 14, HEADER + 3, { colour: CLOTHS.rival.light, zoom: 2 });
}

function drawConfetti(pen: Pen, side: Side): void {
  const colours = [CLOTHS[side].light, PALETTE.Y, CLOTHS[side].pale];
  strewn(pen, 60, HEADER, GROUND - 12).forEach(([x, y], index) => {
    box(pen, colours[index % colours.length] ?? PALETTE.w, x, y, 1 + (index % 2), 2 - (index % 2));
  });
}

/** Two players see the same picture, so its banner names the winning side. A lone player is told their own fate. */
function drawResult(pen: Pen, winner: Side, opponent: Opponent, labels: DuelLabels): void {
  const fate = winner === 'challenger' ? labels.victory : labels.defeat;
  drawBanner(pen, opponent === 'monsters' ? fate : labels.teams[winner], HEADLINE, CLOTHS[winner], PALETTE.Y);
  if (opponent === 'player') writeOutlined(pen, labels.wins, MIDDLE + 1, UNDER_BANNER, { colour: PALETTE.Y });
}

function drawReveal(pen: Pen, bout: Bout, duel: Duel, labels: DuelLabels): void {
  const { choices, winner } = bout;
  const chance = boutChance(choices.challenger, choices.rival);
  const chances = { challenger: chance, rival: 1 - chance };
  const { position, winner: duelWinner } = duel;
  const fighters = SIDES.map((side) => choices[side].fighter);
  backdrop(pen, `duel ${[...fighters, winner, duelWinner].join()}`, () => {
    backdrop(pen, `arena cheering the ${winner}`, () => drawArena(pen, winner));
    if (duelWinner) drawConfetti(pen, duelWinner);
    drawFighters(pen, bout);
  });
  for (const side of SIDES)
    drawHeader(pen, side, labels.classes[choices[side].fighter], choices[side].potions);
  drawScore(pen, position);
  drawOdds(pen, chances, labels.odds);
  if (duelWinner) drawResult(pen, duelWinner, duel.state.opponent, labels);
  else if (chances[winner] < UPSET) writeOutlined(pen, labels.upset, MIDDLE + 1, HEADLINE, SHOUT);
}

/** The last bout, or both teams before the first. It leaves out a secret pick, so it cannot tell one. */
export function duelPicture({ opponent, bouts, forfeit }: DuelState, labels: DuelLabels): Buffer {
  const duel = new Duel({ opponent, bouts, forfeit });
  const bout = bouts.at(-1);
  return picture(FRAME, (pen) => {
    if (bout) drawReveal(pen, bout, duel, labels);
    else drawOpening(pen, duel.position, opponent, labels);
  });
}

/** Earlier bouts show only in the score, so duels that differ in nothing else share a picture. */
export function cachedDuelPicture(duel: DuelState, labels: DuelLabels): Buffer {
  const look = [
    'duel',
    labels.monsters,
    duel.opponent,
    duel.forfeit?.loser,
    duel.bouts.at(-1)?.choices,
    duel.bouts.map(({ winner }) => winner),
  ];
  return cachedPicture(look, () => duelPicture(duel, labels));
}
