import { expect, test } from 'vitest';
import { CLASSIC_BOARD, DAILY_BOARD } from '../../src/games/f1/boards.ts';
import { openArcade } from '../support/arcade.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { buttonId, figure, HOME } from '../support/player.ts';

const AWAY = '200000000000000002';
const linesOf = ({ embeds }) => embeds[0].description.split('\n');

async function arcadeWithResults() {
  setClock('2027-03-10T12:00:00Z');
  const arcade = await openArcade();
  function entrant(name, score, { board = CLASSIC_BOARD, day } = {}) {
    const who = arcade.player({ name });
    const player = { userId: who.user.id, guildId: HOME, displayName: name };
    arcade.bot.arcade.members.join(player);
    arcade.bot.arcade.results.record(player, { ranked: { board, score }, day });
    return who;
  }
  return { ...arcade, entrant };
}

test("a board has the top ten and the asker's own place, by name", async () => {
  const { entrant } = await arcadeWithResults();
  const players = Array.from({ length: 12 }, (_, index) => entrant(`p${index}`, 900 - index));
  const lines = linesOf(await players[11].run('leaderboard', { game: 'f1' }));
  expect([lines[0], ...lines.slice(9)]).toEqual([
    '🥇 p0 · 900 points',
    '`10` p9 · 891 points',
    '…',
    '`12` **p11 · 889 points**',
  ]);
});

test('each game has its own board, and the daily opens on today', async () => {
  const { entrant, player } = await arcadeWithResults();
  entrant('classic', 900);
  entrant('old', 800, { board: DAILY_BOARD, day: '2027-03-09' });
  entrant('new', 700, { board: DAILY_BOARD });
  expect(linesOf(await player().run('leaderboard', { game: 'daily' }))).toEqual([
    '🥇 new · 700 points',
    '',
    'ana has no place here yet.',
  ]);
  expect(linesOf(await player().run('leaderboard', { game: 'daily', period: 'month' }))[0]).toBe(
    '🥇 old · 25 points',
  );
});

test("anyone can flip the period and the game, in the opener's language, and a month names the last one's winner", async () => {
  const { entrant, player } = await arcadeWithResults();
  entrant('champion', 900, { day: '2027-02-20' });
  entrant('hopeful', 100);
  const board = await player({ locale: 'pt-BR' }).run('leaderboard', { game: 'f1' });
  expect(await player().press(board, 'leaderboard:period', 'month')).toBe(board);
  expect(board.text).toMatch(/Este mês\n🥇 hopeful.*mês passado: champion/s);
  await player().press(board, 'leaderboard:game', 'pet');
  expect(board.embeds[0].title).toBe('🏆 Pets · Este mês');
});

test('a visit to the duels, which have no periods, keeps the period', async () => {
  const ana = (await openArcade()).player();
  const board = await ana.run('leaderboard', { game: 'pet', period: 'yesterday' });
  await ana.press(board, 'leaderboard:game', 'duel');
  expect(buttonId(board, 'leaderboard:period')).toBeUndefined();
  await ana.press(board, 'leaderboard:game', 'pet');
  expect(board.embeds[0].title).toBe('🏆 Pets · Yesterday');
});

test("a board speaks the server's language", async () => {
  const { player, bot } = await openArcade();
  bot.arcade.homes.save(HOME, { channelId: '1', hour: 9, language: 'pt-BR' });
  expect((await player().run('leaderboard', { game: 'pet' })).text).toContain('Desde sempre');
});

test.each([
  ['an invisible name gives way to the username', '\u3164\u200b', 'ana'],
  ['a name that runs from right to left keeps to its own place', 'שרה', '\u2068שרה\u2069'],
  ['a long name is cut short', 'Maximiliana Albuquerque Braga', 'Maximiliana Albuque…'],
])('%s', async (_, nick, shown) => {
  const { player } = await openArcade();
  await player({ nick }).raise('Rex');
  expect(linesOf(await player().run('leaderboard', { game: 'pet' }))[0]).toContain(`🥇 ${shown} ·`);
});

test('an invisible name that an earlier version stored shows as a mention until its owner is back', async () => {
  const { entrant, player } = await arcadeWithResults();
  const ghost = entrant('\u3164', 900);
  const firstLine = async () => linesOf(await player().run('leaderboard', { game: 'f1' }))[0];
  expect(await firstLine()).toBe(`🥇 <@${ghost.user.id}> · 900 points`);
  await player({ id: ghost.user.id, name: 'ghost', nick: '\u3164' }).run('help');
  expect(await firstLine()).toBe('🥇 ghost · 900 points');
});

test("last month's championship has no winner until its last day has closed", async () => {
  const { entrant, player } = await arcadeWithResults();
  entrant('early', 900, { board: DAILY_BOARD, day: '2027-03-29' });
  const board = async () => (await player().run('leaderboard', { game: 'daily', period: 'month' })).text;
  setClock('2027-04-01T00:14:00Z');
  expect(await board()).not.toContain('winner');
  skipMinutes(1);
  expect(await board()).toContain('winner: early');
});

test.each(['yesterday', 'last-month'])(
  "the daily's board of %s says until 00:15 that it is still open",
  async (period) => {
    const { player } = await arcadeWithResults();
    const board = async () => (await player().run('leaderboard', { game: 'daily', period })).text;
    setClock('2027-04-01T00:14:00Z');
    expect(await board()).toContain(
      `still open. Closing time: <t:${Date.parse('2027-04-01T00:15:00Z') / 1000}:R>`,
    );
    skipMinutes(1);
    expect(await board()).not.toContain('still open');
  },
);

test.each([
  ['daily', 'last-month'],
  ['daily', 'month'],
  ['daily', 'all'],
  ['pet', 'yesterday'],
])(
  'just after midnight in mid-month, the %s board of %s says nothing of an open day',
  async (game, period) => {
    const { player } = await arcadeWithResults();
    setClock('2027-04-02T00:05:00Z');
    expect((await player().run('leaderboard', { game, period })).text).not.toContain('still open');
  },
);

test.each(['yesterday', 'last-month'])('an empty board of %s offers no place', async (period) => {
  const { player } = await openArcade();
  const board = await player().run('leaderboard', { game: 'pet', period });
  expect(linesOf(board)).toEqual(['Nobody is on this board.', '', 'ana has no place here.']);
});

test('an empty board offers its first place only while its game is on', async () => {
  const moderator = (await openArcade()).player({ moderator: true });
  const board = async () => (await moderator.run('leaderboard', { game: 'gp' })).text;
  expect(await board()).toContain('for the taking');
  await moderator.run('arcade disable', { game: 'f1' });
  expect(await board()).not.toContain('for the taking');
});

test('a name is the latest in that server, as text, and is stored only for those who have played', async () => {
  const { player, bot } = await openArcade();
  const [ana, reader] = [player({ nick: 'Old' }), player()];
  await ana.raise('Rex');
  ana.user.nick = '**@everyone**';
  await ana.run('help');
  await player({ id: ana.user.id, guildId: AWAY, nick: 'Elsewhere' }).run('help');
  expect(linesOf(await reader.run('leaderboard', { game: 'pet' }))[0]).toContain(
    String.raw`🥇 \*\*\@everyone\*\* ·`,
  );
  expect(bot.arcade.database.count('members')).toBe(1);
});

async function scoreAndStop(ana) {
  const race = await ana.run('f1 start');
  while (figure(race, 'Score') === 0) await ana.press(race, 'f1:go');
  await ana.press(race, 'f1:stop');
}

test.each([
  [
    'pet',
    async (ana) => ana.press(await ana.adopt('Typed'), 'pet:feed'),
    (ana) => ana.raise('Typed', 'feed'),
  ],
  [
    'battle',
    (ana) => ana.run('battle start', { nickname: 'Typed', hero: 'barbarian' }),
    (ana) => ana.run('battle auto'),
  ],
  ['f1', (ana) => ana.run('f1 start'), scoreAndStop],
])(
  'a result in %s counts where its game began, and shows nothing that was typed',
  async (game, begin, finish) => {
    const faces = [1, 9, 1, 9, 1, 6, 6, 9, 1, 9, 1, 6, 6];
    const ana = (
      await openArcade({ dice: { roll: (sides) => Math.min(sides, faces.shift() ?? 1) } })
    ).player();
    await begin(ana);
    ana.user.guildId = AWAY;
    await finish(ana);
    expect((await ana.run('leaderboard', { game })).text).toContain('Nobody');
    ana.user.guildId = HOME;
    const { text } = await ana.run('leaderboard', { game });
    expect(text).toContain('🥇 **ana');
    expect(text).not.toContain('Typed');
  },
);

test("a direct message shows one's own bests from everywhere", async () => {
  const { player, rows } = await openArcade();
  const ana = player();
  for (const guildId of [HOME, AWAY, null, HOME, AWAY, null]) {
    ana.user.guildId = guildId;
    await ana.fight();
  }
  const wins = rows('ana').filter((row) => row.includes('GANHOU'));
  expect(wins.length).toBeGreaterThan(1);
  expect(figure(await ana.run('leaderboard', { game: 'battle' }), 'Battles')).toBe(wins.length);
});

test('a best from another period than its heading says which', async () => {
  const { entrant } = await arcadeWithResults();
  const ana = entrant('ana', 800, { board: DAILY_BOARD, day: '2027-03-09' });
  ana.user.guildId = null;
  const bests = async (period?) => linesOf(await ana.run('leaderboard', { game: 'daily', ...period }));
  expect(await bests()).toContain('Daily race: no result · Today');
  for (const period of ['month', 'all'])
    expect(await bests({ period })).toContain('Daily race: no result · Today');
  expect(await bests({ period: 'yesterday' })).toEqual(
    expect.arrayContaining(['Daily race: **800 points**', 'Duels: no result · All time']),
  );
});

test('equal figures share a place and its medal, and a shared title names three and counts the rest', async () => {
  const { entrant, player } = await arcadeWithResults();
  for (const name of ['a', 'b', 'c', 'd', 'e']) {
    skipMinutes(1);
    entrant(name, 900, { day: '2027-02-20' });
  }
  for (const [name, score] of [
    ['x', 300],
    ['y', 300],
    ['z', 200],
  ]) {
    skipMinutes(1);
    entrant(name, score);
  }
  const lines = linesOf(await player().run('leaderboard', { game: 'f1', period: 'month' }));
  expect(lines.slice(0, 3)).toEqual(['🥇 x · 300 points', '🥇 y · 300 points', '🥉 z · 200 points']);
  expect(lines.at(-1)).toBe("👑 Last month's winners: a, b, c, and 2 more");
});

test("a group chat is not shown the asker's bests", async () => {
  const { player } = await openArcade();
  expect((await player({ groupChat: true }).run('leaderboard', { game: 'pet' })).ephemeral).toBe(true);
  expect((await player({ guildId: null }).run('leaderboard', { game: 'pet' })).ephemeral).toBe(false);
});

test('a username is stored with the name, exported with it and erased with it', async () => {
  const { player, bot } = await openArcade();
  const tiago = player({ name: 'tiago_99', nick: 'ᴛɪᴀɢᴏ' });
  await tiago.run('f1 start', { mode: 'daily' });
  const { names } = JSON.parse((await tiago.run('privacy export')).files[0].data);
  expect(names).toEqual([{ guildId: HOME, name: 'ᴛɪᴀɢᴏ', username: 'tiago_99' }]);
  await tiago.erase();
  expect(bot.arcade.members.username({ userId: tiago.user.id, guildId: HOME })).toBe('');
});
