import { mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Database } from '../../src/storage/database.ts';
import { DATABASE_FILE } from '../../src/storage/open.ts';
import { openArcade } from '../support/arcade.ts';
import { buttonId } from '../support/player.ts';
import { filesWith, rowOf } from '../support/store.ts';

const exported = async (player) => String((await player.run('privacy export')).files[0].data);

describe('erasing a user', () => {
  test('touches nobody else', async () => {
    const { player, rows } = await openArcade();
    const [ana, bia] = [player(), player()];
    for (const [who, name] of [
      [ana, 'Anastasia'],
      [bia, 'Beatriz'],
    ]) {
      await who.raise(name);
      await who.fight(name);
    }
    const before = await exported(bia);
    await ana.erase();
    expect([await exported(bia), rows('Beatriz').length]).toEqual([before, 1]);
  });

  test('keeps the rows that the operator copied in', async () => {
    const { player, dataDir } = await openArcade();
    const [path, row] = [join(dataDir, 'Old.csv'), '05/01/2024;Bárbaro;GANHOU;Orc;3\n'];
    writeFileSync(path, row);
    const ana = player();
    await ana.fight('Old');
    await ana.erase();
    expect(readFileSync(path, 'utf8')).toBe(row);
  });

  test('leaves nothing in the write-ahead log by the time that it says so', async () => {
    const { player, dataDir } = await openArcade();
    const ana = player({ name: 'Anastasia' });
    await ana.fight('Valkyrie');
    expect((await ana.erase()).text).toContain('Done');
    await player().adopt();
    const traces = [ana.user.id, 'Anastasia', 'Valkyrie'].flatMap((text) => filesWith(dataDir, text));
    expect(traces).not.toContain('fliperama.db-wal');
  });

  test.each(['another user', 'the same user'])(
    'while an erasure of %s is under way finishes both',
    async (who) => {
      const { player, bot, rows } = await openArcade();
      const ana = player();
      const second = who === 'the same user' ? ana : player();
      const { eraser, games } = bot.arcade;
      await ana.fight('first');
      let release;
      const held = new Promise((resolve) => (release = resolve));
      const { logs } = games.battle.battles;
      const eraseLog = logs.erase.bind(logs);
      vi.spyOn(logs, 'erase').mockImplementationOnce((...given) => held.then(() => eraseLog(...given)));
      const erasures = [eraser.erase(ana.user.id)];
      await second.fight('second');
      erasures.push(eraser.erase(second.user.id));
      release();
      expect([(await Promise.all(erasures)).at(-1), rows('first'), rows('second')]).toEqual([true, [], []]);
    },
  );

  test('leaves none of their bytes in the folder, even among many others', async () => {
    const { player, bot, dataDir, restart } = await openArcade();
    const ana = player();
    const { graveyard } = bot.arcade.games.pet.pets;
    bot.arcade.database.transaction(() => {
      for (let number = 0; number < 500; number++) {
        const [userId, name] =
          number % 10 ? [`${number}`.padEnd(18, '0'), 'Rex'] : [ana.user.id, 'Anastasia'];
        graveyard.bury(userId, { pet: { name: `${name} ${number}` } });
      }
    });
    const traces = () =>
      [ana.user.id, 'Anastasia', 'anastasia'].map((text) => filesWith(dataDir, text).length > 0);
    expect(traces()).toEqual([true, true, true]);
    await ana.erase();
    await restart();
    expect(traces()).toEqual([false, false, false]);
  });
});

describe('all that any game stores', () => {
  /** Ana does everything that there is to do, and is banned elsewhere. */
  async function playEverything() {
    const arcade = await openArcade();
    const [ana, bia] = [arcade.player({ name: 'Anastasia' }), arcade.player({ name: 'bia' })];
    const card = await ana.adopt();
    for (let turn = 0; buttonId(card, 'pet:feed'); turn++)
      await ana.press(card, `pet:${['feed', 'play', 'feed', 'clean'][turn % 4]}`);
    writeFileSync(join(arcade.dataDir, 'Valkyrie.csv'), rowOf(3));
    await ana.fight('Valkyrie');
    await ana.press(await ana.run('mascot'), 'mascot:feed');
    const duel = await bia.press(await ana.run('duel start', { opponent: bia }), 'duel:accept');
    for (const duellist of [ana, bia]) await duellist.press(duel, 'duel:pick', 'warrior:0');
    await bia.press(duel, 'duel:resign');
    await bia.run('duel start', { opponent: ana });
    await ana.run('duel start');
    await ana.run('f1 start');
    await ana.sprint(await ana.run('f1 start', { mode: 'daily' }));
    await ana.press(await ana.run('f1 gp'), 'f1:join');
    await arcade.player({ moderator: true, guildId: '200000000000000002' }).run('arcade ban', { user: ana });
    const { database } = arcade.bot.arcade;
    const tables = database
      .all("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")
      .map(({ name }) => name);
    const rowsWith = (table, pattern) =>
      database.all(`SELECT * FROM ${table}`).filter((row) => pattern.test(JSON.stringify(row)));
    const traces = new RegExp(`${ana.user.id}|anastasia|valkyrie`, 'i');
    return {
      ana,
      bia,
      tables,
      tablesWithTraces: () => tables.filter((table) => rowsWith(table, traces).length > 0),
      kindsWithTraces: () =>
        [...new Set(rowsWith('sessions', traces).map(({ kind }) => String(kind)))].sort((a, b) =>
          a.localeCompare(b),
        ),
    };
  }

  // A new table fails this until the play above fills it, and then until the erasure empties it.
  test('is gone from every table after an erasure, but for the ban', async () => {
    const { ana, tables, tablesWithTraces } = await playEverything();
    expect(tablesWithTraces()).toEqual(
      tables.filter((table) => !['settings', 'score_counts', 'erasures'].includes(table)),
    );
    expect((await ana.erase()).text).toContain("except for a server's ban");
    expect(tablesWithTraces()).toEqual(['bans']);
  });

  test('is in an export, under a key for each kind of session, with nobody else in it', async () => {
    const { ana, bia, kindsWithTraces } = await playEverything();
    const json = await exported(ana);
    const filled = Object.entries(JSON.parse(json)).flatMap(([key, value]) =>
      value && value.length !== 0 ? key : [],
    );
    // A new kind of session belongs in both lists.
    expect(kindsWithTraces()).toEqual([
      'battle',
      'duel',
      'duel-challenge',
      'duel-pings',
      'duel-rivalry',
      'f1',
      'f1-daily',
      'f1-driver',
      'f1-entry',
      'f1-grand-prix',
      'mascot',
      'pet',
    ]);
    expect(filled).toEqual([
      'userId',
      'pet',
      'graves',
      'battle',
      'nicknames',
      'logRows',
      'duel',
      'duelTallies',
      'duelChallenges',
      'duelPings',
      'race',
      'dailyRace',
      'grandPrixRace',
      'dailyRecord',
      'grandPrixes',
      'mascots',
      'scores',
      'trophies',
      'names',
      'bans',
    ]);
    expect(json).not.toContain(bia.user.id);
  });
});

describe('an erasure that meets an obstacle', () => {
  async function veteran() {
    const arcade = await openArcade();
    const ana = arcade.player();
    await ana.adopt('Fluffykins');
    for (const nickname of ['first', 'second']) await ana.fight(nickname);
    return { ...arcade, arcade, ana };
  }

  function otherProgram(dataDir, sql) {
    const other = new Database(join(dataDir, DATABASE_FILE));
    other.exec(sql);
    onTestFinished(() => other.close());
    return () => other.exec('ROLLBACK');
  }

  test('in one log says so, hides all of it at once, and is finished when the log is back', async () => {
    const { ana, player, rows, dataDir, bot } = await veteran();
    const path = join(dataDir, 'first.csv');
    renameSync(path, `${path}.away`);
    mkdirSync(path);
    expect((await ana.erase()).text).toContain('cannot finish it right now');
    for (const command of ['privacy export', 'privacy delete'])
      expect((await ana.run(command)).text).toContain('cannot finish it right now');
    const bia = player();
    await bia.fight('bia');
    expect((await bia.erase()).text).toContain('Done');
    rmdirSync(path);
    renameSync(`${path}.away`, path);
    const answers = [await ana.run('pet status'), await player().run('report', { nickname: 'first' })];
    expect([answers.map(({ ephemeral }) => ephemeral), rows('second')]).toEqual([[true, true], []]);
    expect([await bot.arcade.eraser.finish(), rows('first')]).toEqual([true, []]);
    expect((await ana.run('privacy export')).text).toContain('nothing stored');
    expect((await player().fight('first')).ephemeral).toBe(false);
  });

  test("in another program's lock is remembered through a restart, and later saves work", async () => {
    const { ana, player, rows, dataDir, arcade } = await veteran();
    const release = otherProgram(dataDir, 'BEGIN IMMEDIATE');
    expect((await ana.erase()).text).toContain('cannot finish it right now');
    expect((await ana.adopt('Next')).text).toContain('cannot finish it right now');
    expect((await player().adopt()).text).toContain('another program is holding my database');
    release();
    expect((await player().adopt()).ephemeral).toBe(false);
    await arcade.restart();
    await arcade.bot.arcade.eraser.finish();
    await arcade.restart();
    expect([rows('first'), filesWith(dataDir, 'Fluffykins'), filesWith(dataDir, ana.user.id)]).toEqual([
      [],
      [],
      [],
    ]);
  });

  test('in a reader, such as a backup, says so, and is scrubbed when that has gone', async () => {
    const { ana, dataDir, arcade } = await veteran();
    const release = otherProgram(dataDir, 'BEGIN; SELECT count(*) FROM sessions');
    expect((await ana.erase()).text).toContain('cannot finish it right now');
    await arcade.restart();
    expect(arcade.logs.join()).toContain('will be tried again');
    release();
    await arcade.restart();
    expect(filesWith(dataDir, 'Fluffykins')).toEqual([]);
  });
});
