// Each position is a zero-sum matrix game. A row is a choice of the challenger's, a column one of the
// rival's, and a cell the challenger's chance of winning the duel with best play afterwards.

import { solve } from 'yalps';
import { type BySide, boutChance, type Choice } from './bout.ts';
import { afterBout, legalChoices, type Position, winnerOf } from './position.ts';

/** Choices, and how often to make each. The shares add up to 1. */
export type Strategy = readonly (Choice & { readonly share: number })[];

export interface Equilibrium {
  /** The challenger's chance of winning the duel. */
  readonly chance: number;
  /** How the rival plays so that no choice gives the challenger more. */
  readonly strategy: Strategy;
}

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The challenger's chance of winning the duel once these choices are made. */
export function chanceAfter(position: Position, choices: BySide<Choice>): number {
  const odds = boutChance(choices.challenger, choices.rival);
  const won = chanceFrom(afterBout(position, { choices, winner: 'challenger' }));
  const lost = chanceFrom(afterBout(position, { choices, winner: 'rival' }));
  return lost + odds * (won - lost);
}

function chanceFrom(position: Position): number {
  const winner = winnerOf(position);
  return winner ? Number(winner === 'challenger') : solvePosition(position).chance;
}

/** How often to play each column. The linear program needs cells above zero, so each has 1 added. */
function columnShares(columns: number[][]): number[] {
  if (columns.length === 1) return [1];
  const { status, variables } = solve<number, number | 'weight'>(
    {
      objective: 'weight',
      constraints: columns[0]?.map((_, row) => [row, { max: 1 }] as const) ?? [],
      variables: columns
        .map((cells) => [['weight', 1] as const, ...cells.map((cell, row) => [row, cell + 1] as const)])
        .entries(),
    },
    { includeZeroVariables: true },
  );
  if (status !== 'optimal') throw new Error(`The solver found a duel's matrix game ${status}.`);
  const weights = variables.map(([, weight]) => Math.max(0, weight));
  return weights.map((weight) => weight / total(weights));
}

/** It solves the positions that can follow as well. That is quick before the second bout, but slow before the first. */
export function solvePosition(position: Position): Equilibrium {
  const [rows, replies] = [legalChoices(position.challenger), legalChoices(position.rival)];
  const columns = replies.map((rival) =>
    rows.map((challenger) => chanceAfter(position, { challenger, rival })),
  );
  const shares = columnShares(columns);
  const chances = rows.map((_, row) => total(shares.map((share, at) => share * (columns[at]?.[row] ?? 0))));
  return {
    chance: Math.min(1, Math.max(...chances)),
    strategy: replies
      .map((reply, at) => ({ ...reply, share: shares[at] ?? 0 }))
      .filter(({ share }) => share > 0),
  };
}
