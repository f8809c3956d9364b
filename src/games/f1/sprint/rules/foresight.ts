import { type Car, choicesAt, LANES, type Pass, type Road, START, TOP_SPEED } from './road.ts';

/** The best that can be made of some waves, from any wave, lane and speed. */
export class Foresight {
  readonly #waves: Road;
  readonly #speedWorth: number;
  readonly #known = new Map<number, number>();

  /** `speedWorth` is what each step of speed counts for after the last of these waves. At the flag that is nothing. */
  constructor(waves: Road, speedWorth = 0) {
    this.#waves = waves;
    this.#speedWorth = speedWorth;
  }

  get bestScore(): number {
    return this.mostFrom(0, START);
  }

  /** The most that this car can score, from the wave with this index on. */
  mostFrom(index: number, car: Car): number {
    const wave = this.#waves[index];
    if (!wave) return car.speed * this.#speedWorth;
    const key = (index * LANES + car.lane) * TOP_SPEED + car.speed;
    let most = this.#known.get(key);
    if (most === undefined) {
      most = Math.max(...choicesAt(wave, car).map((pass) => this.#mostThrough(index, pass)));
      this.#known.set(key, most);
    }
    return most;
  }

  /** By how much a choice at this wave lowers the most that the car could score. */
  lossOf(index: number, car: Car, pass: Pass): number {
    return this.mostFrom(index, car) - this.#mostThrough(index, pass);
  }

  /** The choices that lose nothing. Before the end there is at least one. */
  bestChoices(index: number, car: Car): Pass[] {
    return choicesAt(this.#waves[index], car).filter((pass) => this.lossOf(index, car, pass) === 0);
  }

  #mostThrough(index: number, pass: Pass): number {
    return pass.points + this.mostFrom(index + 1, pass);
  }
}
