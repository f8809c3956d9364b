import { Backups } from './backups/backups.ts';
import { removeManifest } from './backups/manifest.ts';
import { refuseBadRestore, refuseDatabaseTooDeep, refuseLostDatabase } from './backups/refusals.ts';
import { makeBackupsPrivate, shelfOf } from './backups/shelf.ts';
import { Results } from './community/boards/results.ts';
import { Scores } from './community/boards/scores.ts';
import { DisabledGames } from './community/disabled-games.ts';
import { Downtime } from './community/downtime.ts';
import type { Services } from './community/game.ts';
import { Homes } from './community/home/homes.ts';
import { Posts } from './community/home/posts.ts';
import { Housekeeping } from './community/housekeeping.ts';
import { admission } from './community/members/admission.ts';
import { Members } from './community/members/members.ts';
import { ErasedToday } from './community/privacy/erased-today.ts';
import { Eraser } from './community/privacy/eraser.ts';
import { type Dice, freshDice } from './dice.ts';
import { DiscordClock } from './discord/discord-clock.ts';
import type { Admit } from './discord/gate.ts';
import type { Explain } from './discord/router.ts';
import { WriteStats } from './discord/write-stats.ts';
import { type Arcade, listOf, openGames } from './games/index.ts';
import type { Logger } from './logger.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { DataFolder } from './storage/data-folder.ts';
import { Scrubber } from './storage/scrubber.ts';
import { Settings } from './storage/settings.ts';

export interface OpenArcade extends Arcade {
  readonly folder: DataFolder;
  readonly backups: Backups;
  readonly housekeeping: Housekeeping;
  readonly admit: Admit;
  readonly explain: Explain;
  close(): Promise<void>;
}

export function servicesOn(
  { database, path }: DataFolder,
  tickMs: number,
  logger: Logger,
  dice: Dice,
  backups: Backups,
): Services {
  const scores = new Scores(database);
  const homes = new Homes(database);
  const erasedToday = new ErasedToday(database);
  return {
    backups,
    database,
    dataDir: path,
    dice,
    logger,
    tickMs,
    scores,
    results: new Results(database, scores, erasedToday),
    members: new Members(database),
    disabledGames: new DisabledGames(database),
    downtime: new Downtime(),
    homes,
    posts: new Posts(database, homes, logger),
    erasedToday,
    settings: new Settings(database),
    discordClock: new DiscordClock(logger),
    writeStats: new WriteStats(logger),
  };
}

function openFolder(dataDir: string, backups: Backups, logger: Logger): DataFolder {
  refuseLostDatabase(dataDir);
  const folder = new DataFolder(dataDir, MIGRATIONS, logger, (older) => {
    refuseBadRestore(dataDir, older);
    backups.makeBeforeUpgrade(older);
  });
  try {
    // A host may start the bot once on a new machine, and upload the data afterwards.
    if (folder.database.count('members') === 0) refuseDatabaseTooDeep(dataDir);
    refuseBadRestore(dataDir, folder.database);
    removeManifest(dataDir);
  } catch (error) {
    folder.close();
    throw error;
  }
  makeBackupsPrivate(shelfOf(dataDir));
  return folder;
}

/** Takes hold of the data folder and opens the games on it. It has nothing to do with Discord's API yet. */
export function openArcade(
  { dataDir, tickMs, backupsKept = 0 }: { dataDir: string; tickMs: number; backupsKept?: number },
  logger: Logger,
  dice: Dice = freshDice(),
): OpenArcade {
  const backups = new Backups(dataDir, backupsKept, logger);
  const folder = openFolder(dataDir, backups, logger);
  const services = servicesOn(folder, tickMs, logger, dice, backups);
  const games = openGames(services);
  const list = listOf(games);
  const scrubber = new Scrubber(folder, logger);
  const eraser = new Eraser(services, list, scrubber, folder);
  const housekeeping = new Housekeeping(services, list, eraser, scrubber, folder);
  const admitMember = admission(services, eraser);
  scrubber.runIfDue();

  return {
    ...services,
    backups,
    games,
    eraser,
    folder,
    housekeeping,
    admit(request, command) {
      housekeeping.noteRequest();
      admitMember(request, command);
    },
    explain: (error, language) => list.map((game) => game.explain?.(error, language)).find(Boolean),
    async close() {
      housekeeping.stop();
      for (const game of list) await game.stop?.();
      scrubber.runIfDue();
      folder.close();
    },
  };
}
