import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openArcade } from '../../src/arcade.ts';
import { runAtOnce } from '../../src/backups/copy.ts';
import { removeFolder } from '../../src/storage/files.ts';
import { setClock } from '../support/clock.ts';
import { copyFolder, tempFolder } from '../support/folder.ts';
import { recordingLogger } from '../support/logger.ts';
import { ANA, BIA, petSession, win } from '../support/store.ts';

export const versionIn = (folder) => readFileSync(join(folder, 'fliperama.db')).readUInt32BE(60);
export const errorWith = (code) => Object.assign(new Error(code), { code });

/** A project's folder. By default it has `temp/` in it, as a host who sets nothing has. */
export function host({ backupsKept = 7, dataFolder = 'temp' } = {}) {
  const root = tempFolder();
  const dataDir = join(root, dataFolder);
  const shelf = join(dataFolder === 'temp' ? root : dataDir, 'backups');
  const { logger, lines } = recordingLogger();
  const bot = {
    dataDir,
    shelf,
    lines,
    arcade: undefined,
    async start() {
      await bot.stop();
      bot.arcade = openArcade({ dataDir, tickMs: 1000, backupsKept }, logger);
    },
    async stop() {
      await bot.arcade?.close();
      bot.arcade = undefined;
    },
    /** Leaves the user a pet, and a log with one more battle. */
    play(user, nickname) {
      const { battles } = bot.arcade.games.battle;
      bot.arcade.members.join({ ...user, displayName: nickname });
      bot.arcade.games.pet.pets.latest.save(user.userId, petSession(nickname));
      win({ ...bot.arcade, ...battles, battles: battles.latest }, user, nickname, 3);
      battles.journal.flush(nickname);
    },
    backUpOn(day) {
      setClock(`${day}T12:00:00Z`);
      runAtOnce(bot.arcade.backups.makeDaily(bot.arcade.database));
      return join(shelf, day);
    },
    /** It leaves the bot stopped. */
    async restore(backup) {
      await bot.stop();
      removeFolder(dataDir);
      copyFolder(backup, dataDir);
    },
    names: () => (existsSync(shelf) ? readdirSync(shelf) : []),
    hasPet: ({ userId }) => bot.arcade.games.pet.pets.latest.get(userId) !== undefined,
  };
  onTestFinished(() => bot.stop());
  return bot;
}

/** Ana and Bia have played, and were backed up on 5 January. */
export async function backedUp(settings?) {
  const bot = host(settings);
  await bot.start();
  bot.play(ANA, 'ana');
  bot.play(BIA, 'bia');
  return { bot, dataDir: bot.dataDir, shelf: bot.shelf, backup: bot.backUpOn('2027-01-05') };
}

/** The data is as 1.2.0 left it, and the bot has not started yet. */
export function beforeUpgrade(settings?) {
  const bot = host(settings);
  copyFolder('test/releases/1.2.0/data', bot.dataDir);
  return bot;
}
