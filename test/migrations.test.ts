import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SeededDice } from '../src/dice.ts';
import { Battle } from '../src/games/battle/rules/battle.ts';
import { Race } from '../src/games/f1/rules/race.ts';
import { restorePet } from '../src/games/pet/rules/species.ts';
import { MIGRATIONS } from '../src/migrations/index.ts';
import { Database } from '../src/storage/database.ts';
import { Documents } from '../src/storage/documents.ts';
import { DATABASE_FILE, openDatabase } from '../src/storage/open.ts';
import { openArcade } from './support/arcade.ts';
import { setClock } from './support/clock.ts';
import { highest } from './support/dice.ts';
import { tempFolder } from './support/folder.ts';
import { openStore } from './support/store.ts';

describe('a migration', () => {
  const FIRST = 'CREATE TABLE steps (n); INSERT INTO steps VALUES (1)';
  const step = (number) => `INSERT INTO steps VALUES (${number})`;

  function migrate(folder, ...steps) {
    const database = openDatabase(folder, steps, console);
    const state = [
      database.value('PRAGMA user_version'),
      database.value('SELECT group_concat(n) FROM steps'),
    ];
    database.close();
    return state;
  }

  test('runs each step that is missing, once and in order', () => {
    const folder = tempFolder();
    expect(migrate(folder, FIRST)).toEqual([1, '1']);
    expect(migrate(folder, FIRST, step(2), step(3))).toEqual([3, '1,2,3']);
    expect(migrate(folder, FIRST, step(2), step(3))).toEqual([3, '1,2,3']);
  });

  test('that fails leaves the database to the older version', () => {
    const folder = tempFolder();
    migrate(folder, FIRST);
    expect(() => migrate(folder, FIRST, step(2), 'DROP TABLE missing')).toThrow('no such table');
    expect(migrate(folder, FIRST)).toEqual([1, '1']);
  });
});

/** As the first release left it. Hosts have such files, so this text never changes. */
const VERSION_1 = `
  PRAGMA application_id = 1181510000;
  PRAGMA user_version = 1;
  CREATE TABLE sessions (user_id TEXT NOT NULL, game TEXT NOT NULL, state TEXT NOT NULL, PRIMARY KEY (user_id, game));
  CREATE TABLE graves (id INTEGER PRIMARY KEY, user_id TEXT NOT NULL, name_key TEXT NOT NULL, state TEXT NOT NULL,
    UNIQUE (user_id, name_key));
  CREATE TABLE nicknames (key TEXT NOT NULL PRIMARY KEY, nickname TEXT NOT NULL, user_id TEXT NOT NULL);
  CREATE INDEX nicknames_by_user ON nicknames (user_id);
  CREATE TABLE nickname_guilds (key TEXT NOT NULL REFERENCES nicknames ON DELETE CASCADE, guild_id TEXT NOT NULL,
    PRIMARY KEY (key, guild_id)) WITHOUT ROWID;
  CREATE INDEX nicknames_by_guild ON nickname_guilds (guild_id);
  CREATE TABLE log_rows (id INTEGER PRIMARY KEY, key TEXT NOT NULL REFERENCES nicknames ON DELETE CASCADE,
    text TEXT NOT NULL, position INTEGER, bytes TEXT, written INTEGER NOT NULL DEFAULT 0);
  CREATE INDEX log_rows_by_log ON log_rows (key, written);
  CREATE TABLE scores (user_id TEXT NOT NULL, board TEXT NOT NULL, guild_id TEXT NOT NULL, score INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL, PRIMARY KEY (user_id, board, guild_id)) WITHOUT ROWID;
  CREATE INDEX scores_by_rank ON scores (board, guild_id, score DESC, tiebreak, user_id);

  INSERT INTO sessions VALUES
    ('7', 'pet', '{"id":"p1","guildId":"9","lastTurn":[{"type":"care","action":"feed","change":-15}],
      "pet":{"name":"Rex","species":"dog","coat":"golden","age":1,"ill":false,"death":null,
        "stats":{"hunger":0,"happiness":90,"cleanliness":90,"life":100}}}'),
    ('7', 'battle', '{"id":"b1","guildId":"9","nickname":"Ana","battle":{"hero":"warrior","monster":"kobold",
      "hp":{"hero":12,"monster":11},"rounds":[{"ties":0,"attacker":"hero",
        "initiative":{"hero":{"dice":[4],"bonus":3,"total":7},"monster":{"dice":[2],"bonus":4,"total":6}},
        "attack":{"dice":[10],"bonus":7,"total":17},"defence":{"dice":[6],"bonus":6,"total":12},
        "damage":{"dice":[2,3],"bonus":4,"total":9}}]}}'),
    ('7', 'f1', '{"id":"r1","guildId":null,"day":"2024-01-05","ranked":true,"drivenMs":0,"lastTickMs":0,
      "race":{"mode":"classic","lane":3,"speed":1,"score":0,"lives":3,"credits":0,"ticks":0,"wrecked":false,"end":null,
        "waves":[{"top":8,"lanes":[0,2,4]},{"top":0,"lanes":[1,3,5]}],
        "traffic":{"dice":[1206111260,1331167736,-38397304,-464310683],"last":[1,3,5],"opponents":6}}}');
  INSERT INTO graves VALUES (1, '7', 'tom', '{"id":"p0","guildId":"9","lastTurn":[],
    "pet":{"name":"Tom","species":"cat","coat":"snow","age":16,"ill":false,"death":"oldAge",
      "stats":{"hunger":30,"happiness":70,"cleanliness":60,"life":90}}}');
  INSERT INTO nicknames VALUES ('ana', 'Ana', '7');
  INSERT INTO nickname_guilds VALUES ('ana', '9');
  INSERT INTO log_rows VALUES (1, 'ana', '05/01/2024;Guerreiro;GANHOU;Orc;4' || char(10), NULL, NULL, 0);
  INSERT INTO scores VALUES ('7', 'pet', '9', 2600, 1704412800000);
`;

describe('a database from the first release', () => {
  function upgraded() {
    const folder = tempFolder();
    const old = new Database(join(folder, DATABASE_FILE));
    old.exec(`BEGIN; ${VERSION_1} COMMIT`);
    old.close();
    return openStore(folder);
  }

  test('lets its pet, battle and race go on', () => {
    const { pets, battles, database } = upgraded().storage;
    const pet = restorePet(pets.get('7').pet);
    pet.takeTurn('play', highest);
    expect(pet.state).toMatchObject({
      name: 'Rex',
      age: 2,
      stats: { hunger: 15, happiness: 100, cleanliness: 80 },
    });

    const battle = new Battle(battles.get('7').battle);
    battle.playRound(new SeededDice(1));
    expect(battle.state.rounds).toMatchObject([{ damage: { total: 9 } }, {}]);

    const race = new Race(new Documents(database, { name: 'f1' }).get('7').race);
    for (let tick = 0; tick < 4; tick++) race.move(0, true);
    expect(race.state).toMatchObject({ ticks: 4, lives: 3, waves: [{ top: 16 }, { top: 8 }, { top: 0 }] });
  });

  test('keeps its graves, nicknames and scores, and writes the row that it owed', () => {
    const { storage, folder } = upgraded();
    expect(restorePet(storage.graveyard.find('7', 'Tom').pet).score).toBe(2600);
    expect(storage.nicknames.search({ userId: '8', guildId: '9' }, '', 25)).toEqual(['Ana']);
    expect(storage.scores.top({ id: 'pet' }, '', '9')).toMatchObject([{ userId: '7', score: 2600 }]);
    expect(readFileSync(join(folder, 'Ana.csv'), 'utf8')).toBe('05/01/2024;Guerreiro;GANHOU;Orc;4\n');
  });
});

describe("the first release's results", () => {
  function upgraded() {
    setClock('2024-01-05T12:00:00Z');
    const dailies = [
      ['01', 500],
      ['03', 500],
      ['04', 300],
      ['05', 400],
    ]
      .map(([day, score]) => `INSERT INTO scores VALUES ('7', 'daily:2024-01-${day}', '9', ${score}, 61000);`)
      .join('');
    const prepare = (dataDir) => {
      const old = new Database(join(dataDir, DATABASE_FILE));
      old.exec(`BEGIN; ${VERSION_1} ${dailies} COMMIT`);
      old.close();
    };
    return openArcade({ prepare });
  }

  test('count in all time alone, under a mention until their owner is back', async () => {
    const { player } = await upgraded();
    const board = async (period) =>
      (await player({ guildId: '9' }).run('leaderboard', { game: 'pet', period })).text;
    expect([await board('all'), await board('month')]).toEqual([
      expect.stringContaining('🥇 <@7>'),
      expect.stringContaining('Nobody'),
    ]);
    await player({ id: '7', guildId: '9', nick: 'Aninha' }).run('help');
    expect(await board('all')).toContain('🥇 Aninha');
  });

  test("of the daily race count towards their server's streak", async () => {
    const { records } = (await upgraded()).bot.arcade.games.f1.daily;
    expect(records.serverStreakOn('9', '2024-01-05')).toBe(3);
  });

  test('of the daily race keep their dates, earn points and a streak, and spend no new try', async () => {
    const ana = (await upgraded()).player({ id: '7', guildId: '9' });
    expect((await ana.run('leaderboard', { game: 'daily' })).text).toContain('400 points');
    expect((await ana.run('leaderboard', { game: 'daily', period: 'month' })).text).toContain('75 points');
    await ana.run('f1 start', { mode: 'daily' });
    expect((await ana.followUp()).text).toContain('**Ranked:**');
    ana.user.guildId = null;
    expect((await ana.run('profile')).text).toContain('Streak **3**');
  });
});

describe("the second release's sessions", () => {
  function migrated(kind, state) {
    const folder = tempFolder();
    const old = openDatabase(folder, MIGRATIONS.slice(0, 2), console);
    new Documents(old, { name: kind }).save('7', state);
    old.close();
    const third = openDatabase(folder, MIGRATIONS.slice(0, 3), console);
    onTestFinished(() => third.close());
    return new Documents(third, { name: kind }).get('7');
  }
  const sprint = { shown: true, pausedMs: 40 };

  test.each([
    ['f1', { ranked: true, race: { mode: 'classic' } }, { kind: 'classic' }],
    ['f1', { ranked: false, race: { mode: 'step' } }, { kind: 'step' }],
    ['f1-daily', { ranked: false, race: { mode: 'daily' } }, { kind: 'dailyPractice' }],
    ['f1-daily', { ranked: false, sprint: { ...sprint, use: 'practice' } }, { kind: 'practice', sprint }],
    [
      'f1-daily',
      { ranked: true, sprint: { ...sprint, use: 'daily', endsAt: 5, streak: 3 } },
      { kind: 'daily', sprint, streak: 3 },
    ],
    [
      'f1-entry',
      { ranked: true, sprint: { ...sprint, use: 'grandPrix', grandPrixId: 'g' } },
      { kind: 'grandPrix', sprint, grandPrixId: 'g' },
    ],
  ])('give a race in %s that was %j its kind, and keep its nulls', (kind, before, after) => {
    const race = { mode: 'sprint', end: null, ...before.race };
    expect(migrated(kind, { ...before, guildId: null, race })).toEqual({ ...after, guildId: null, race });
  });

  test.each([
    [[], []],
    [
      [{ userId: '1' }, { userId: '2', result: { score: 5, timeMs: 9 } }],
      [{ userId: '1' }, { userId: '2', result: { score: 5, timeMs: 9, shortfall: 0 } }],
    ],
  ])("keep a Grand Prix's entrants %j", (before, after) => {
    expect(migrated('f1-grand-prix', { entrants: before })).toEqual({ entrants: after, channelId: '' });
  });

  test("keep a driver's try, streak and finish", () => {
    const streak = { lastDay: '2026-03-01', length: 4, guildId: '9', lengthThere: 2 };
    expect(migrated('f1-driver', { triedOn: '2026-03-02', streak, finish: { score: 5 } })).toEqual({
      tried: [{ lastDay: '2026-03-02', length: 1 }],
      scored: [{ lastDay: '2026-03-01', length: 4 }],
      finish: { score: 5 },
    });
  });
});

describe("the third release's races and scores", () => {
  function migrated(sessions, sql = '') {
    const folder = tempFolder();
    const old = openDatabase(folder, MIGRATIONS.slice(0, 3), console);
    for (const [name, state] of Object.entries(sessions)) new Documents(old, { name }).save('7', state);
    old.exec(sql);
    old.close();
    const { storage } = openStore(folder);
    return { ...storage, session: (name) => new Documents(storage.database, { name }).get('7') };
  }
  const run = (lastDay, length) => ({ lastDay: `2026-${lastDay}`, length });

  test.each([
    ['daily', null, [run('03-01', 3), run('01-09', 1)], [run('02-28', 2), run('01-09', 1)]],
    ['daily', null, [run('03-01', 1)], []],
    ['daily', 'stopped', [run('03-01', 1)], [run('03-01', 1)]],
    ['dailyPractice', null, [run('03-01', 1)], [run('03-01', 1)]],
  ])('a %s whose end is %s leaves the tries %j as %j', (kind, end, before, after) => {
    const { session } = migrated({
      'f1-daily': { kind, day: '2026-03-01', race: { end } },
      'f1-driver': { tried: before, finish: { score: 5, timeMs: 9 } },
    });
    expect([session('f1-daily'), session('f1-driver')]).toEqual([
      undefined,
      { tried: after, finish: { score: 5 } },
    ]);
  });

  test('a Grand Prix keeps its entrants, their scores and its channel, and has no extra time', () => {
    const entrants = [
      { userId: '1', hasExtraTime: true },
      { userId: '2', result: { score: 5, shortfall: 3 } },
    ];
    const { session } = migrated({
      'f1-grand-prix': { phase: 'extraTime', entrants },
      'f1-channel': { id: 'night', until: 5, earlier: ['own'] },
    });
    expect(session('f1-grand-prix')).toEqual({
      phase: 'racing',
      entrants: [{ userId: '1' }, { userId: '2', score: 5 }],
    });
    expect(session('f1-channel')).toEqual({ ids: ['night', 'own'], until: 5 });
  });

  test('figures that were shown as equal share a place', () => {
    const { scores } = migrated(
      {},
      `INSERT INTO scores VALUES ('1', 'daily:2026-03-01', '9', 500, 7, 1, 60), ('2', 'daily:2026-03-01', '9', 500, 8, 1, 0),
        ('1', 'duel', '9', 1015.6, 7, 1, 0), ('2', 'duel', '9', 1016.2, 8, 1, 0)`,
    );
    for (const [id, span] of [
      ['daily', '2026-03-01'],
      ['duel', ''],
    ])
      expect(['1', '2'].map((userId) => scores.standing({ id }, span, '9', userId).place)).toEqual([1, 1]);
  });
});
