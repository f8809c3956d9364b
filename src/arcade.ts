import { Results } from './community/boards/results.ts';
import { Scores } from './community/boards/scores.ts';
import type { Services } from './community/game.ts';
import { Privacy } from './community/privacy/privacy.ts';
import { type Dice, freshDice } from './dice.ts';
import { type Arcade, listOf, openGames } from './games/index.ts';
import type { Logger } from './logger.ts';
import { MIGRATIONS } from './migrations.ts';
import { DataFolder } from './storage/data-folder.ts';

export interface OpenArcade extends Arcade {
  readonly folder: DataFolder;
  close(): Promise<void>;
}

export function servicesOn(
  { database, path }: DataFolder,
  tickMs: number,
  logger: Logger,
  dice: Dice,
): Services {
  const scores = new Scores(database);
  return { database, dataDir: path, dice, logger, tickMs, scores, results: new Results(scores) };
}

/** Takes hold of the data folder and opens the games on it. It has nothing to do with Discord yet. */
export function openArcade(
  { dataDir, tickMs }: { dataDir: string; tickMs: number },
  logger: Logger,
  dice: Dice = freshDice(),
): OpenArcade {
  const folder = new DataFolder(dataDir, MIGRATIONS);
  const services = servicesOn(folder, tickMs, logger, dice);
  const games = openGames(services);

  async function close(): Promise<void> {
    for (const game of listOf(games)) await game.stop?.();
    folder.close();
  }

  return { ...services, games, privacy: new Privacy(folder, listOf(games)), folder, close };
}
