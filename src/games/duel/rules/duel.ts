import type { Dice } from '../../../dice.ts';
import { type Bout, type Choice, otherSide, playBout, SIDES, type Side } from './bout.ts';
import { type Equilibrium, type Strategy, solvePosition } from './equilibrium.ts';
import { OPENINGS } from './openings.ts';
import {
  afterBout,
  legalChoices,
  type Opponent,
  openingAgainst,
  type Position,
  winnerOf,
} from './position.ts';

/** Fine enough that rounding a share to its faces is smaller than the solver's own error. */
const STRATEGY_DIE = 2 ** 30;

export interface DuelState {
  readonly opponent: Opponent;
  readonly bouts: readonly Bout[];
  /** The choice of whoever chose first, until the other has chosen too. */
  readonly secret?: { readonly side: Side; readonly choice: Choice };
  readonly forfeit?: { readonly loser: Side; readonly reason: 'resigned' | 'absent' };
}

export class IllegalMoveError extends Error {}

export function drawChoice(strategy: Strategy, dice: Dice): Choice {
  let left = (dice.roll(STRATEGY_DIE) - 0.5) / STRATEGY_DIE;
  for (const { share, ...choice } of strategy) {
    left -= share;
    if (left < 0) return choice;
  }
  throw new RangeError("A strategy's shares add up to less than 1.");
}

export class Duel {
  #state: DuelState;

  constructor(state: DuelState) {
    this.#state = state;
  }

  static begin(opponent: Opponent): Duel {
    return new Duel({ opponent, bouts: [] });
  }

  get state(): DuelState {
    return this.#state;
  }

  get position(): Position {
    return this.#state.bouts.reduce(afterBout, openingAgainst(this.#state.opponent));
  }

  get winner(): Side | undefined {
    const { forfeit } = this.#state;
    return forfeit ? otherSide(forfeit.loser) : winnerOf(this.position);
  }

  /** Whether only the last fighters are left, so that there is nothing to choose. */
  get atDecider(): boolean {
    return !this.winner && this.position.challenger.fighters.length === 1;
  }

  /** The challenger's, with best play on both sides. It takes no account of a secret choice. */
  get winChance(): number {
    return this.winner ? Number(this.winner === 'challenger') : this.#equilibrium.chance;
  }

  /** The sides whose player has yet to choose for this bout. */
  get awaited(): Side[] {
    if (this.winner || this.atDecider) return [];
    const { opponent, secret } = this.#state;
    return opponent === 'monsters' ? ['challenger'] : SIDES.filter((side) => side !== secret?.side);
  }

  /** Keeps the first choice secret, and plays the bout at the second. The monsters answer at once. */
  choose(side: Side, choice: Choice, dice: Dice): void {
    const legal = legalChoices(this.position[side]).some(
      ({ fighter, potions }) => fighter === choice.fighter && potions === choice.potions,
    );
    if (!legal || !this.awaited.includes(side))
      throw new IllegalMoveError(`The ${side} cannot choose that now.`);
    const { opponent, bouts, secret } = this.#state;
    const other = opponent === 'monsters' ? drawChoice(this.#equilibrium.strategy, dice) : secret?.choice;
    if (!other) {
      this.#state = { opponent, bouts, secret: { side, choice } };
      return;
    }
    const [challenger, rival] = side === 'challenger' ? [choice, other] : [other, choice];
    this.#state = { opponent, bouts: [...bouts, playBout({ challenger, rival }, dice)] };
  }

  playDecider(dice: Dice): void {
    const [[challenger], [rival]] = [
      legalChoices(this.position.challenger),
      legalChoices(this.position.rival),
    ];
    if (!this.atDecider || !challenger || !rival)
      throw new IllegalMoveError('This is not the deciding bout.');
    const { opponent, bouts } = this.#state;
    this.#state = { opponent, bouts: [...bouts, playBout({ challenger, rival }, dice)] };
  }

  /** A choice that was still secret is forgotten. */
  forfeit(forfeit: NonNullable<DuelState['forfeit']>): void {
    if (this.winner) throw new IllegalMoveError('The duel is over.');
    const { opponent, bouts } = this.#state;
    this.#state = { opponent, bouts, forfeit };
  }

  get #equilibrium(): Equilibrium {
    const { opponent, bouts } = this.#state;
    return bouts.length === 0 ? OPENINGS[opponent] : solvePosition(this.position);
  }
}
