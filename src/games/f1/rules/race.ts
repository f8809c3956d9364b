import {
  CAR_ROWS,
  LANE_COUNT,
  POINTS_PER_CREDIT,
  POINTS_PER_OPPONENT,
  type RaceMode,
  ROWS_PER_TICK,
  type Speed,
  STARTING_LIVES,
  TRACK_ROWS,
  WAVE_SPACING,
} from './constants.ts';
import { Traffic, type TrafficState } from './traffic.ts';
import { isAlongside, type Wave } from './waves.ts';

export type Direction = -1 | 0 | 1;
export type RaceEnd = 'crashed' | 'stopped';
export type RaceEvent = 'creditEarned' | 'lifeLost' | 'creditLost';

export interface RaceState {
  readonly mode: RaceMode;
  readonly lane: number;
  readonly speed: Speed;
  readonly score: number;
  readonly lives: number;
  readonly credits: number;
  readonly ticks: number;
  /** Nearest to the player first. */
  readonly waves: readonly Wave[];
  readonly traffic: TrafficState;
  /** A crash stays on show until the next move clears the road. */
  readonly wrecked: boolean;
  readonly end: RaceEnd | null;
}

type Road = Pick<RaceState, 'waves' | 'traffic'>;

function openingRoad(traffic: Traffic): Road {
  const waves = [WAVE_SPACING, 0].map((top) => ({ top, lanes: traffic.next() }));
  return { waves, traffic: traffic.state };
}

export class Race {
  #state: RaceState;

  constructor(state: RaceState) {
    this.#state = state;
  }

  static begin(mode: RaceMode, seed: number): Race {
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
    const events = this.#score(this.#advanceRoad() * POINTS_PER_OPPONENT);
    return this.#overlapping ? [...events, ...this.#crash()] : events;
  }

  /** Returns how many opponents left at the bottom. */
  #advanceRoad(): number {
    const { mode, speed, ticks } = this.#state;
    const traffic = new Traffic(mode, this.#state.traffic);
    const moved = this.#state.waves.map((wave) => ({ ...wave, top: wave.top + ROWS_PER_TICK[speed] }));
    const nextTop = (moved.at(-1)?.top ?? 0) - WAVE_SPACING;
    if (nextTop > -CAR_ROWS) moved.push({ top: nextTop, lanes: traffic.next() });
    this.#set({
      waves: moved.filter(({ top }) => top < TRACK_ROWS),
      traffic: traffic.state,
      ticks: ticks + 1,
    });
    return moved.reduce((passed, { top, lanes }) => passed + (top < TRACK_ROWS ? 0 : lanes.length), 0);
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
