import { setTimeout as sleep } from 'node:timers/promises';
import { rounded } from './figures.ts';
import { Rig } from './rig.ts';

const AT_ONCE = 300;
const MINUTES = 6;
const PRESSES = ['left', 'right', 'go', 'speed', 'left', 'right', 'stop'];

/** Short races by ever new users, so that anything kept for a race, a user or a token piles up. */
export async function benchSoak(): Promise<void> {
  const rows = await Rig.run('fliperama', async (rig) => {
    const readings: object[] = [];
    let finished = 0;
    const seats = Array.from({ length: AT_ONCE }, async (_, seat) => {
      await sleep((seat * PRESSES.length * 1000) / AT_ONCE);
      for (; readings.length < MINUTES; finished++) {
        const race = await rig.startRace();
        for (const action of PRESSES) await sleep(1000).then(() => rig.press(race, `f1:${action}`));
      }
    });
    while (readings.length < MINUTES) {
      await sleep(60_000);
      const { heapMiB, rssMiB } = await rig.read('collect');
      const memory = { 'heap MiB': rounded(heapMiB), 'RSS MiB': rounded(rssMiB) };
      readings.push({ minute: readings.length + 1, 'races finished': finished, ...memory });
    }
    await Promise.all(seats);
    return readings;
  });
  console.table(rows);
}
