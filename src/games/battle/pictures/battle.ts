import { at, backdrop, type Frame, flipped, type Pen, picture } from '../../../pixels/canvas.ts';
import { PALETTE } from '../../../pixels/palette.ts';
import { box, plate } from '../../../pixels/shapes.ts';
import { SPARKLE } from '../../../pixels/sparkle.ts';
import { type Piece, stampAll } from '../../../pixels/sprite.ts';
import { writeOutlined } from '../../../pixels/text.ts';
import { type BattleState, opponentOf, SIDES, type Side } from '../rules/battle.ts';
import { HEROES, MONSTERS, type MonsterId } from '../rules/classes.ts';
import { BLUE, drawBanner, RED } from './banner.ts';
import { DASH, DIZZY, IMPACT, SWING } from './fighters/effects.ts';
import { drawFighter, type Pose } from './fighters/pose.ts';
import { drawCamp } from './scenes/camp.ts';
import { drawCave } from './scenes/cave.ts';
import { drawGraveyard } from './scenes/graveyard.ts';

export interface BattleLabels {
  readonly hero: string;
  readonly monster: string;
  readonly miss: string;
  readonly victory: string;
  readonly defeat: string;
}

const FRAME: Frame = { width: 176, height: 88, scale: 4 };
const MIDDLE = FRAME.width / 2;
const GROUND = 82;
const HEADLINE = 23;
const MARGIN = 3;
const BAR = { y: 13, width: 62, height: 5 };
const LOW_HP = 1 / 3;

const DIRECTION: Record<Side, number> = { hero: -1, monster: 1 };
const LAIRS: Record<MonsterId, (pen: Pen) => void> = {
  undead: drawGraveyard,
  orc: drawCamp,
  kobold: drawCave,
};

/** How far from the middle a fighter stands in each pose, and what is drawn over it. */
export const STAGING: Record<Pose, { distance: number; effects: readonly Piece[] }> = {
  ready: { distance: 44, effects: [] },
  striking: {
    distance: 14,
    effects: [
      [SWING, 25, -20],
      [DASH, -24, -16],
    ],
  },
  hurt: { distance: 36, effects: [[IMPACT, 9, -7]] },
  dodging: { distance: 54, effects: [[DASH, 22, -2]] },
  triumphant: {
    distance: 34,
    effects: [
      [SPARKLE, -21, -28],
      [SPARKLE, 27, -30],
      [SPARKLE, -24, -10],
      [SPARKLE, 24, -12],
    ],
  },
  fallen: { distance: 34, effects: [[DIZZY, -9, -20]] },
};

function poseOf({ hp, rounds }: BattleState, side: Side): Pose {
  const round = rounds.at(-1);
  if (hp[side] === 0) return 'fallen';
  if (hp[opponentOf(side)] === 0) return 'triumphant';
  if (!round) return 'ready';
  if (round.attacker === side) return 'striking';
  return round.damage ? 'hurt' : 'dodging';
}

/** Draws as if for the hero, who faces right: the monster's side is the mirror image. */
function onSide(pen: Pen, side: Side, draw: () => void): void {
  at(pen, MIDDLE, 0, side === 'hero' ? draw : () => flipped(pen, draw));
}

function drawFighters(pen: Pen, state: BattleState): void {
  const attacker = state.rounds.at(-1)?.attacker ?? 'hero';
  for (const side of [opponentOf(attacker), attacker]) {
    const pose = poseOf(state, side);
    onSide(pen, side, () => {
      pen.translate(-STAGING[pose].distance, GROUND);
      drawFighter(pen, state[side], pose);
      stampAll(pen, STAGING[pose].effects);
    });
  }
}

function drawHealth(pen: Pen, state: BattleState, side: Side, name: string): void {
  const full = (side === 'hero' ? HEROES[state.hero] : MONSTERS[state.monster]).attributes.hp;
  const hp = state.hp[side];
  const round = state.rounds.at(-1);
  // The blow that ends a battle may be worth more than was left, so it is not shown on the bar.
  const lost = hp > 0 && round?.attacker === opponentOf(side) ? (round.damage?.total ?? 0) : 0;
  const left = MARGIN - MIDDLE;
  const length = (points: number): number => Math.ceil((BAR.width * points) / full);
  onSide(pen, side, () => {
    plate(pen, PALETTE.k, left - 1, BAR.y - 1, BAR.width + 2, BAR.height + 2);
    box(pen, PALETTE.K, left, BAR.y, BAR.width, BAR.height);
    box(pen, PALETTE.s, left, BAR.y, length(hp + lost), BAR.height);
    const [light, dark] = hp / full > LOW_HP ? [PALETTE.G, PALETTE.g] : [PALETTE.R, PALETTE.r];
    box(pen, dark, left, BAR.y, length(hp), BAR.height);
    box(pen, light, left, BAR.y, length(hp), BAR.height - 2);
  });
  const align = side === 'hero' ? 'left' : 'right';
  const inset = (by: number): number => MIDDLE + DIRECTION[side] * (MIDDLE - by);
  writeOutlined(pen, name, inset(MARGIN), 2, { align, colour: side === 'hero' ? PALETTE.w : PALETTE.P });
  writeOutlined(pen, String(hp), inset(MARGIN + BAR.width + 3), BAR.y - 1, { align, colour: PALETTE.Y });
}

function drawOutcome(pen: Pen, state: BattleState, labels: BattleLabels): void {
  const round = state.rounds.at(-1);
  if (state.hp.monster === 0) drawBanner(pen, labels.victory, HEADLINE, BLUE, PALETTE.Y);
  else if (state.hp.hero === 0) drawBanner(pen, labels.defeat, HEADLINE, RED, PALETTE.w);
  else if (!round) writeOutlined(pen, 'VS', MIDDLE + 1, 50, { colour: PALETTE.Y, zoom: 2 });
  else {
    const defender = opponentOf(round.attacker);
    const x = MIDDLE + DIRECTION[defender] * STAGING[poseOf(state, defender)].distance;
    const style = round.damage ? { colour: PALETTE.Y, zoom: 2 } : { colour: PALETTE.C };
    writeOutlined(pen, round.damage ? `-${round.damage.total}` : labels.miss, x, HEADLINE, style);
  }
}

/** All of a battle that its picture shows. The blow that ends it is not drawn. */
export function lookOf({ hero, monster, hp, rounds }: BattleState): unknown[] {
  const round = rounds.at(-1);
  const over = hp.hero === 0 || hp.monster === 0;
  return [hero, monster, hp.hero, hp.monster, round?.attacker, over || round?.damage?.total];
}

export function battlePicture(state: BattleState, labels: BattleLabels): Buffer {
  return picture(FRAME, (pen) => {
    const poses = SIDES.map((side) => `${state[side]} ${poseOf(state, side)}`);
    backdrop(pen, `battle of ${poses.join()}`, () => {
      backdrop(pen, state.monster, LAIRS[state.monster]);
      drawFighters(pen, state);
    });
    for (const side of SIDES) drawHealth(pen, state, side, labels[side]);
    drawOutcome(pen, state, labels);
  });
}
