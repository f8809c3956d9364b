// Every released version's data folder must open, and its games must go on.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ChatMessage } from '../../src/playground/discord/chat-message.ts';
import { openArcade } from '../support/arcade.ts';
import { setClock } from '../support/clock.ts';
import { copyFolder } from '../support/folder.ts';
import { buttonId, figure } from '../support/player.ts';

const VERSIONS = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

/** Each thing that can be typed, by its English and its Portuguese name. */
const typeable = (nodes, path = '') =>
  nodes.flatMap(({ name, name_localizations: names, type, required, choices, options = [] }) => {
    const here = `${path}/${name}|${names['pt-BR']}`;
    return [
      `${here} ${type} ${required}`,
      ...(choices ?? []).map(({ value }) => `${here}=${value}`),
      ...typeable(options, here),
    ];
  });

describe.each(VERSIONS)('after an upgrade from %s', (version) => {
  const folder = join(import.meta.dirname, version);
  const { recordedAt, commands, cards, exportKeys } = JSON.parse(
    readFileSync(join(folder, 'snapshot.json'), 'utf8'),
  );
  const sprintsWerePuzzles = cards.dailyRace.buttons[0].startsWith('f1:gap');

  async function upgrade() {
    setClock(recordedAt);
    const arcade = await openArcade({
      prepare: (dataDir) => copyFolder(join(folder, 'data'), dataDir),
    });
    const ownerOf = (name) => arcade.player(cards[name].user);
    function press(name, action) {
      const { user, ephemeral, buttons } = cards[name];
      const message = new ChatMessage(user, undefined, ephemeral ? 64 : 0);
      return ownerOf(name).press(
        message,
        buttons.find((id) => id.startsWith(action)),
      );
    }
    return { ...arcade, ownerOf, press };
  }

  test('whatever could be typed still can', async () => {
    expect(typeable((await upgrade()).discord.commands)).toEqual(expect.arrayContaining(typeable(commands)));
  });

  test('the living pet takes its next turn, and the dead one keeps its score and its place', async () => {
    const { press, ownerOf } = await upgrade();
    expect(figure(await press('livingPet', 'pet:feed'), 'Age')).toBe(2);
    const score = figure(cards.deadPet, 'Score');
    expect(figure(await ownerOf('deadPet').run('pet status', { name: 'paçoca' }), 'Score')).toBe(score);
    expect((await ownerOf('deadPet').run('leaderboard', { game: 'pet' })).text).toContain(
      score.toLocaleString('en'),
    );
  });

  test('the open battle ends in its old log, the owed row is written, and nicknames keep their owners', async () => {
    const { press, rows, player } = await upgrade();
    const before = rows('Zé Ninguém');
    await press('openBattle', 'battle:auto');
    expect(rows('Zé Ninguém')).toEqual([...before, expect.stringContaining(';Paladino;')]);
    expect(rows('caio')).toEqual([expect.stringContaining(';Guerreiro;')]);
    expect((await player().run('battle start', { nickname: 'CAIO' })).text).toContain('somebody else');
  });

  test.each(['classic', 'step'])('the open %s race goes on to its end', async (mode) => {
    const { press, ownerOf } = await upgrade();
    const name = `${mode}Race`;
    const race = await press(name, 'f1:go');
    expect([race.ephemeral, buttonId(race, 'f1:go')]).toEqual([
      cards[name].ephemeral,
      cards[name].buttons[1],
    ]);
    await ownerOf(name).press(race, 'f1:stop');
    expect(race.text).toContain('Game Over');
    expect(figure(race, 'Score')).toBeGreaterThanOrEqual(figure(cards[name], 'Score'));
  });

  test.runIf(sprintsWerePuzzles).each(['dailyRace', 'grandPrixRace'])(
    'the open %s takes its next gap',
    async (name) => {
      const { press } = await upgrade();
      expect(figure(await press(name, 'f1:gap'), 'Wave')).toBe(figure(cards[name], 'Wave') + 1);
    },
  );

  test('a finish is shared with its streak, and with a strip only if it was a puzzle', async ({ skip }) => {
    skip(!cards.dailyResult.buttons.some((id) => id.startsWith('f1:share')));
    const { text } = await (await upgrade()).press('dailyResult', 'f1:share');
    expect(text).toMatch(
      sprintsWerePuzzles ? /[🟩🟨🟥]{12}\n.*%.*Streak/u : /\n\*\*[\d,]+ points\*\* · 🔥 Streak/u,
    );
  });

  test.runIf(!sprintsWerePuzzles)('an open sprint gives its try back', async () => {
    const { press, ownerOf } = await upgrade();
    expect((await press('dailyRace', 'f1:go')).text).toContain('/f1 start');
    expect((await ownerOf('dailyRace').run('f1 start', { mode: 'daily' })).text).toContain('**Ranked:**');
  });

  test.runIf(!sprintsWerePuzzles && cards.grandPrix)(
    'an entrant of an open Grand Prix is still one, with a new try',
    async () => {
      const { press, ownerOf } = await upgrade();
      const card = await press('grandPrix', 'f1:close');
      expect(card.text).toContain('on the grid');
      expect((await ownerOf('grandPrixRace').press(card, 'f1:drive')).text).toContain('**Ranked:**');
    },
  );

  test.each(['battle', 'f1', 'daily'])('the %s board keeps its results', async (game) => {
    const { ownerOf } = await upgrade();
    expect((await ownerOf('classicResult').run('leaderboard', { game })).text).toContain('🥇');
  });

  test('an export keeps its keys', async () => {
    const { files } = await (await upgrade()).ownerOf('deadPet').run('privacy export');
    expect(Object.keys(JSON.parse(files[0].data))).toEqual(expect.arrayContaining(exportKeys));
  });
});
