import type { DiceState } from '../../../dice.ts';
import {
  CAR_ROWS,
  LANE_COUNT,
  PLAYER_TOP,
  POINTS_PER_COIN,
  POINTS_PER_CREDIT,
  POINTS_PER_OPPONENT,
  ROWS_PER_TICK,
  type RoadMode,
  SPRINT_TICKS,
  type Speed,
  STARTING_LIVES,
  TRACK_ROWS,
  WAVE_SPACING,
} from './constants.ts';
import { Traffic, type TrafficState } from './traffic.ts';
import { isAlongside, type PlacedWave } from './waves.ts';

export type Direction = -1 | 0 | 1;
export type RaceEnd = 'crashed' | 'stopped' | 'finished';
export type RaceEvent = 'coinTaken' | 'creditEarned' | 'lifeLost' | 'creditLost';

export interface RaceState {
  readonly mode: RoadMode;
  readonly lane: number;
  readonly speed: Speed;
  readonly score: number;
  readonly lives: number;
  readonly credits: number;
  readonly ticks: number;
  /** Nearest to the player first. */
  readonly waves: readonly PlacedWave[];
  readonly traffic: TrafficState;
  /** A crash stays on show until the next move clears the road. */
  readonly wrecked: boolean;
  readonly end: RaceEnd | null;
}

type Road = Pick<RaceState, 'waves' | 'traffic'>;

function openingRoad(traffic: Traffic): Road {
  const waves = [WAVE_SPACING, 0].map((top) => ({ top, ...traffic.next() }));
  return { waves, traffic: traffic.state };
}

/** In how many more moves the driver can steer before the next cars are alongside. It is 0 while some are. */
export function movesBeforeCars({ waves: [nearest], speed }: RaceState): number {
  const freeRows = PLAYER_TOP - CAR_ROWS - (nearest?.top ?? 0);
  return freeRows < 0 ? 0 : Math.floor(freeRows / ROWS_PER_TICK[speed]) + 1;
}

export class Race {
  #state: RaceState;

  constructor(state: RaceState) {
    this.#state = state;
  }

  static begin(mode: RoadMode, seed: number | DiceState): Race {
    return new Race({
      mode,
      lane: Math.floor(LANE_COUNT / 2),
      speed: 1,
      score: 0,
      lives: STARTING_LIVES,
      credits: 0,
      ticks: 0,
      ...openingRoad(Traffic.begin(mode, seed)),
      wrecked: false,
      end: null,
    });
  }

  get state(): RaceState {
    return this.#state;
  }

  /**
   * Steers, then takes a tick if one is offered. A move that crashes sideways, or that clears a wreck
   * away, leaves the road still, so that the driver gets to see it.
   */
  move(direction: Direction, tick: boolean): RaceEvent[] {
    const { mode, traffic, wrecked, end } = this.#state;
    if (end || (direction === 0 && !tick)) return [];
    this.#set({ lane: Math.max(0, Math.min(LANE_COUNT - 1, this.#state.lane + direction)) });
    if (wrecked) {
      this.#set({ ...openingRoad(new Traffic(mode, traffic)), wrecked: false });
      return [];
    }
    if (this.#overlapping) return this.#crash();
    return tick ? this.#tick() : [];
  }

  switchSpeed(): void {
    if (!this.#state.end) this.#set({ speed: this.#state.speed === 1 ? 2 : 1 });
  }

  stop(): void {
    if (!this.#state.end) this.#set({ end: 'stopped' });
  }

  get #overlapping(): boolean {
    const { waves, lane } = this.#state;
    return waves.some(({ top, lanes }) => isAlongside(top) && lanes.includes(lane));
  }

  #tick(): RaceEvent[] {
    const events = [...this.#score(this.#advanceRoad() * POINTS_PER_OPPONENT), ...this.#takeCoin()];
    if (this.#overlapping) events.push(...this.#crash());
    const { mode, ticks, end } = this.#state;
    if (!end && mode === 'sprint' && ticks >= SPRINT_TICKS) this.#set({ end: 'finished' });
    return events;
  }

  /** Returns how many opponents left at the bottom. */
  #advanceRoad(): number {
    const { mode, speed, ticks } = this.#state;
    const traffic = new Traffic(mode, this.#state.traffic);
    const moved = this.#state.waves.map((wave) => ({ ...wave, top: wave.top + ROWS_PER_TICK[speed] }));
    const nextTop = (moved.at(-1)?.top ?? 0) - WAVE_SPACING;
    if (nextTop > -CAR_ROWS) moved.push({ top: nextTop, ...traffic.next() });
    this.#set({
      waves: moved.filter(({ top }) => top < TRACK_ROWS),
      traffic: traffic.state,
      ticks: ticks + 1,
    });
    return moved.reduce((passed, { top, lanes }) => passed + (top < TRACK_ROWS ? 0 : lanes.length), 0);
  }

  #takeCoin(): RaceEvent[] {
    const [nearest, ...others] = this.#state.waves;
    if (nearest?.coin !== this.#state.lane || !isAlongside(nearest.top)) return [];
    this.#set({ waves: [{ top: nearest.top, lanes: nearest.lanes }, ...others] });
    return ['coinTaken', ...this.#score(POINTS_PER_COIN)];
  }

  #score(points: number): RaceEvent[] {
    const before = this.#state.score;
    const score = before + points;
    const earned = Math.floor(score / POINTS_PER_CREDIT) - Math.floor(before / POINTS_PER_CREDIT);
    this.#set({ score, credits: this.#state.credits + earned });
    return earned > 0 ? ['creditEarned'] : [];
  }

  #crash(): RaceEvent[] {
    const { lives, credits } = this.#state;
    if (lives > 0) {
      this.#set({ wrecked: true, lives: lives - 1 });
      return ['lifeLost'];
    }
    if (credits > 0) {
      this.#set({ wrecked: true, credits: credits - 1 });
      return ['creditLost'];
    }
    this.#set({ wrecked: true, end: 'crashed' });
    return [];
  }

  #set(changes: Partial<RaceState>): void {
    this.#state = { ...this.#state, ...changes };
  }
}
