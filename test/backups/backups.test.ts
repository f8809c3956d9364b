import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openArcade } from '../../src/arcade.ts';
import { runAtOnce } from '../../src/backups/copy.ts';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { openArcade as openBot } from '../support/arcade.ts';
import { setClock } from '../support/clock.ts';
import { tempFolder } from '../support/folder.ts';
import { pass } from '../support/link.ts';
import { recordingLogger } from '../support/logger.ts';
import { ANA, BIA, petSession, rowOf, win } from '../support/store.ts';
import { hasFileModes } from '../support/system.ts';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, statfsSync: vi.fn(real.statfsSync) };
});

const HOUR = 3_600_000;
const versionIn = (folder) => fs.readFileSync(join(folder, 'fliperama.db')).readUInt32BE(60);

/** A project's folder, with `temp/` in it, as a host who sets nothing has. */
function host(backupsKept = 7) {
  const root = tempFolder();
  const [dataDir, shelf] = [join(root, 'temp'), join(root, 'backups')];
  const { logger, lines } = recordingLogger();
  const self = {
    dataDir,
    shelf,
    lines,
    arcade: undefined,
    async start() {
      await self.stop();
      self.arcade = openArcade({ dataDir, tickMs: 1000, backupsKept }, logger);
    },
    async stop() {
      await self.arcade?.close();
      self.arcade = undefined;
    },
    play(user, nickname) {
      const { battles } = self.arcade.games.battle;
      self.arcade.games.pet.pets.latest.save(user.userId, petSession(nickname));
      win({ ...self.arcade, ...battles, battles: battles.latest }, user, nickname, 3);
      battles.journal.flush(nickname);
    },
    backUpOn(day) {
      setClock(`${day}T12:00:00Z`);
      runAtOnce(self.arcade.backups.makeDaily(self.arcade.database));
    },
    names: () => (fs.existsSync(shelf) ? fs.readdirSync(shelf) : []),
    hasPet: ({ userId }) => self.arcade.games.pet.pets.latest.get(userId) !== undefined,
  };
  onTestFinished(() => self.stop());
  return self;
}

async function backedUp(backupsKept?) {
  const bot = host(backupsKept);
  await bot.start();
  bot.play(ANA, 'ana');
  bot.play(BIA, 'bia');
  bot.backUpOn('2027-01-05');
  return { ...bot, bot, backup: join(bot.shelf, '2027-01-05') };
}

describe('the daily backup', () => {
  test('is made at a start, unless that start made the database or the date has one', async () => {
    const { restart, dataDir, player } = await openBot({ backupsKept: 7 });
    const shelf = join(dataDir, 'backups');
    expect(fs.existsSync(shelf)).toBe(false);
    await restart();
    await player().fight('ana');
    await restart();
    expect(fs.readdirSync(shelf, { recursive: true })).toEqual(
      ['', 'fliperama.backup', 'fliperama.db'].map((name) => join('2026-06-17', name)),
    );
    expect((await player().run('privacy delete')).text).not.toContain('backups');
    const bia = player();
    await bia.adopt();
    expect((await bia.run('privacy delete')).text).toContain('backups hold your data for about 7 days more');
  });

  test('is made at 04:00 by a bot that keeps running', async () => {
    vi.useFakeTimers({
      toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
      now: new Date(2027, 0, 5, 3, 50),
    });
    const bot = host();
    await bot.start();
    await pass(HOUR / 10);
    expect(bot.names()).toEqual([]);
    await pass(HOUR / 10);
    expect([bot.names(), bot.arcade.backups.latestDay()]).toEqual([['2027-01-05'], '2027-01-05']);
  });

  test('keeps the dates that were made last, whatever the clock said', async () => {
    const { bot } = await backedUp(2);
    for (const day of ['2035-01-01', '2027-01-06', '2027-01-07']) bot.backUpOn(day);
    expect(bot.names()).toEqual(['2027-01-06', '2027-01-07']);
  });

  test('deletes nothing that the bot did not make', async () => {
    const { bot, shelf, backup } = await backedUp(1);
    fs.cpSync(backup, `${backup}-keep`, { recursive: true });
    fs.writeFileSync(join(backup, 'notes.txt'), 'mine');
    fs.mkdirSync(join(shelf, '2027-01-06'));
    bot.backUpOn('2027-01-06');
    expect(bot.names()).toEqual(['2027-01-05', '2027-01-05-keep', '2027-01-06', '2027-01-06-2']);
    expect([fs.readdirSync(backup), fs.readdirSync(`${backup}-keep`).length]).toEqual([['notes.txt'], 4]);
  });

  test('that would fill the disk is skipped and logged, and costs no older one', async () => {
    const { bot, lines } = await backedUp(1);
    vi.mocked(fs.statfsSync).mockReturnValueOnce({ bavail: 2.5 * bot.arcade.database.bytes, bsize: 1 });
    bot.backUpOn('2027-01-06');
    expect([bot.names(), lines]).toEqual([['2027-01-05'], [expect.stringContaining('too little free disk')]]);
  });

  test('is not held up by an unfinished erasure, and carries it along', async () => {
    const { bot, dataDir, shelf } = await backedUp();
    fs.writeFileSync(join(dataDir, `fliperama.erase-${ANA.userId}`), '');
    bot.backUpOn('2027-01-06');
    expect(fs.readdirSync(join(shelf, '2027-01-06'))).toContain(`fliperama.erase-${ANA.userId}`);
  });

  test('is not made with BACKUPS_KEPT=0', async () => {
    expect((await backedUp(0)).names()).toEqual([]);
  });
});

describe('after the data folder is lost', () => {
  test('a start is refused, and a restore leaves out whoever was erased since', async () => {
    const { bot, dataDir, backup } = await backedUp();
    await bot.arcade.eraser.erase(BIA.userId);
    await bot.stop();
    fs.rmSync(dataDir, { recursive: true });
    await expect(bot.start()).rejects.toThrow(`The newest is ${backup}\nTo restore it`);
    fs.cpSync(backup, dataDir, { recursive: true });
    await bot.start();
    expect([bot.hasPet(ANA), bot.hasPet(BIA)]).toEqual([true, false]);
    await bot.arcade.eraser.finish();
    expect(fs.readdirSync(dataDir).filter((name) => !/^fliperama\.(db|lock)/.test(name))).toEqual([
      'ana.csv',
    ]);
  });

  test('renaming the backups starts afresh', async () => {
    const { bot, dataDir, shelf } = await backedUp();
    await bot.stop();
    fs.rmSync(dataDir, { recursive: true });
    fs.renameSync(shelf, `${shelf}-old`);
    await bot.start();
    expect(bot.hasPet(ANA)).toBe(false);
  });
});

test('a backup that is copied over newer logs is refused until they are moved out', async () => {
  const { bot, dataDir, backup } = await backedUp();
  bot.play(ANA, 'newer');
  await bot.stop();
  fs.cpSync(backup, dataDir, { recursive: true });
  await expect(bot.start()).rejects.toThrow('not part of it: newer.csv');
  fs.rmSync(join(dataDir, 'newer.csv'));
  await bot.start();
  expect(bot.hasPet(ANA)).toBe(true);
});

test('logs that an older version began on a restored backup are no strangers to it', async () => {
  const { bot, dataDir, backup } = await backedUp();
  bot.play(ANA, 'Newer');
  fs.copyFileSync(join(backup, 'fliperama.backup'), join(dataDir, 'fliperama.backup'));
  await bot.start();
  expect(bot.hasPet(ANA)).toBe(true);
});

test("no log is taken for an erasure's marker", async () => {
  const { bot, dataDir, shelf } = await backedUp();
  bot.play(ANA, 'fliperama.erase-1');
  await bot.start();
  bot.backUpOn('2027-01-06');
  for (const folder of [dataDir, join(shelf, '2027-01-06')])
    expect(fs.readFileSync(join(folder, 'fliperama.erase-1.csv'), 'utf8')).toBe(rowOf(3));
});

describe('an upgrade', () => {
  function older(backupsKept?) {
    const bot = host(backupsKept);
    fs.cpSync('test/releases/1.2.0/data', bot.dataDir, { recursive: true });
    return bot;
  }

  test('begins with a copy of the data as it was', async () => {
    const bot = older();
    await bot.start();
    await bot.stop();
    expect(bot.names()).toEqual([expect.stringMatching(/^2026-06-17-before-\d/)]);
    expect([versionIn(join(bot.shelf, bot.names()[0])), versionIn(bot.dataDir)]).toEqual([
      3,
      MIGRATIONS.length,
    ]);
  });

  test('that is tried again and again keeps one copy', async () => {
    const bot = older();
    for (let tries = 0; tries < 3; tries++) {
      await bot.stop();
      fs.cpSync('test/releases/1.2.0/data', bot.dataDir, { recursive: true });
      await bot.start();
    }
    expect(bot.names()).toHaveLength(1);
  });

  test('does not begin if the copy cannot be made, unless BACKUPS_KEPT is 0', async () => {
    const [careful, careless] = [older(), older(0)];
    for (const { shelf } of [careful, careless]) fs.writeFileSync(shelf, 'a file in the way');
    await expect(careful.start()).rejects.toThrow('BACKUPS_KEPT=0');
    await careless.start();
    await careless.stop();
    expect([versionIn(careful.dataDir), versionIn(careless.dataDir)]).toEqual([3, MIGRATIONS.length]);
  });

  test.runIf(hasFileModes)(
    "leaves the database, the bot's logs and the backups to its own user alone",
    async () => {
      const bot = older();
      for (const name of fs.readdirSync(bot.dataDir)) fs.chmodSync(join(bot.dataDir, name), 0o644);
      await bot.start();
      bot.play(ANA, 'new');
      const paths = [bot.dataDir, bot.shelf].flatMap((folder) =>
        fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
      );
      const open = [bot.shelf, ...paths].filter((path) => fs.statSync(path).mode & 0o077);
      expect(open.filter((path) => !path.endsWith('.lock'))).toEqual([]);
    },
  );
});
