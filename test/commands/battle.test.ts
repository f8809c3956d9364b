import { mkdirSync, readdirSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { scripted } from '../support/dice.ts';
import { buttonId, buttonIds } from '../support/player.ts';

const ROW = /^\d\d\/\d\d\/\d{4};Bárbaro;(GANHOU|PERDEU);(Morto Vivo|Orc|Kobold);\d+$/;
const begin = (player, nickname = 'ana') => player.run('battle start', { nickname, hero: 'barbarian' });

describe('a battle', () => {
  test('starts from a chance and a button for each hero, with the class table in its details', async () => {
    const ana = (await openArcade({ dice: scripted(3) })).player();
    const card = await ana.run('battle start');
    expect(card.text).toContain('Paladin **15.8%**');
    expect((await ana.press(card, 'battle:details')).text).toMatch(/Paladin.*HP.15.*Kobold.\*\*0\.19%/s);
    await ana.press(card, buttonIds(card)[2]);
    expect(card.text).toMatch(/Paladin vs Kobold.*Win chance \*\*0\.19%/s);
  });

  test('leads with its round, has every die in its details, and is logged when it ends', async () => {
    const blow = [9, 1, 8, 2, 6, 5];
    const { player, rows } = await openArcade({ dice: scripted(2, ...blow, ...blow) });
    const ana = player();
    const card = await begin(ana);
    await ana.press(card, 'battle:attack');
    expect(card.text).toMatch(/Round 1: \*\*Barbarian hits for 17.*Orc HP \*\*3\/20/s);
    const details = await ana.press(card, 'battle:details');
    expect(details.text.replaceAll('\u00a0', ' ')).toMatch(
      /`9` \+ 3 = \*\*12.*`8` \+ 9 = \*\*17.*`6` \+ `5` \+ 6 = \*\*17/s,
    );
    expect(rows('ana')).toEqual([]);
    expect((await ana.run('battle attack')).text).toContain('2 rounds, 98 points');
    expect(rows('ana')).toEqual([expect.stringMatching(/;Bárbaro;GANHOU;Orc;2$/)]);
  });

  test('is logged once for a double click, and then offers another', async () => {
    const { player, rows } = await openArcade();
    const ana = player();
    const card = await begin(ana);
    const auto = buttonId(card, 'battle:auto');
    await Promise.all([ana.press(card, auto), ana.press(card, auto), ana.run('battle auto')]);
    expect(rows('ana')).toEqual([expect.stringMatching(ROW)]);
    expect(buttonId(card, 'battle:attack')).toBeUndefined();
    expect((await ana.press(card, 'battle:again')).text).toMatch(/ana.*Barbarian vs/s);
  });

  test('cannot be escaped by starting again', async () => {
    const ana = (await openArcade()).player();
    const choice = await ana.run('battle start');
    const { embeds } = await begin(ana);
    const again = await ana.run('battle start', { nickname: 'other', hero: 'paladin' });
    expect(again).toMatchObject({ embeds, content: expect.stringContaining('already') });
    expect((await ana.press(choice, 'battle:hero')).embeds).toEqual(embeds);
  });

  test('stands when its log cannot be written, and the row comes before the next', async () => {
    const { player, rows, dataDir } = await openArcade();
    const ana = player();
    const card = await begin(ana);
    mkdirSync(join(dataDir, 'ana.csv'));
    expect((await ana.press(card, 'battle:auto')).content).toContain('could not be written');
    rmdirSync(join(dataDir, 'ana.csv'));
    await ana.fight('ana', 'paladin');
    expect(rows('ana').map((row) => row.split(';')[1])).toEqual(['Bárbaro', 'Paladino']);
  });

  test('must be open to be fought', async () => {
    const answer = await (await openArcade()).player().run('battle attack');
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringContaining('/battle start') });
  });
});

describe('a nickname', () => {
  test('defaults to the last one, else to a free one made from the username', async () => {
    const { player } = await openArcade();
    const [first, namesake] = [player(), player()];
    await first.fight('Ana');
    const nicknameOf = async (who) =>
      (await who.run('battle start', { hero: 'warrior' })).embeds[0].author.name;
    expect([await nicknameOf(first), await nicknameOf(namesake)]).toEqual(['Ana', 'ana-2']);
  });

  test('is one log in any case or Unicode form, and nobody else may take it', async () => {
    const { player, rows } = await openArcade();
    const ana = player();
    await ana.fight('Zé');
    await ana.fight('ZE\u0301');
    expect(rows('Zé')).toHaveLength(2);
    expect((await begin(player(), 'zé')).content).toContain('belongs to somebody else');
    expect(await ana.suggestions('battle start', 'nickname', 'z')).toEqual(['Zé']);
  });

  test('may be the longest allowed, in letters of any width, with buttons that still fit', async () => {
    const ana = (await openArcade()).player();
    const nickname = '𠮷'.repeat(32);
    const card = await ana.run('battle start', { nickname });
    await ana.press(card, 'battle:hero');
    await ana.press(card, 'battle:auto');
    const report = await ana.press(card, 'report:show');
    expect((await ana.press(report, 'report:download')).files[0].name).toBe(`${nickname}.csv`);
  });

  test('is one of at most ten', async () => {
    const ana = (await openArcade()).player();
    for (let count = 0; count < 10; count++) await ana.fight(`n${count}`);
    expect(await begin(ana, 'n10')).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining('n9'),
    });
  });

  test('continues a log that the host copied in', async () => {
    const { player, rows, dataDir } = await openArcade();
    writeFileSync(join(dataDir, 'Old.csv'), '14/11/2023;Guerreiro;GANHOU;Orc;12');
    await player().fight('old');
    expect(rows('Old')).toEqual(['14/11/2023;Guerreiro;GANHOU;Orc;12', expect.stringMatching(ROW)]);
  });

  test('that is no file name is refused privately, and writes nothing', async () => {
    const { player, dataDir } = await openArcade();
    const ana = player();
    for (const nickname of ['../up', 'a\\b', '.env', 'NUL', '=1+1', 'x'.repeat(33)]) {
      expect(await begin(ana, nickname)).toMatchObject({ ephemeral: true, components: [] });
    }
    expect(readdirSync(dataDir).filter((name) => !name.startsWith('fliperama.'))).toEqual([]);
  });
});

describe('a battle card', () => {
  const [WIN, LOSE] = [
    [9, 1, 8, 2, 6, 5],
    [1, 9, 9, 1, 8],
  ];

  test('takes one round for a double click, and says so of the second', async () => {
    const ana = (await openArcade({ dice: scripted(1, ...WIN) })).player();
    const card = await begin(ana);
    const attack = buttonId(card, 'battle:attack');
    await Promise.all([ana.press(card, attack), ana.press(card, attack)]);
    expect(card.text).toMatch(/earlier turn.*Round 1/s);
    expect(card.text).not.toContain('Round 2');
  });

  test.each([
    ['Victory', [...WIN, ...WIN], 'GANHOU'],
    ['Defeat', LOSE, 'PERDEU'],
  ])('says %s when its log says so', async (word, faces, logged) => {
    const { player, rows } = await openArcade({ dice: scripted(2, ...faces) });
    const { text } = await player().fight();
    expect(text.match(/Victory|Defeat/g)).toEqual([word]);
    expect(rows('ana')[0]).toContain(logged);
  });

  test('is played by its owner alone, on every button', async () => {
    const { player } = await openArcade();
    const [ana, stranger] = [player(), player()];
    await begin(stranger, 'stranger');
    const card = await ana.run('battle start');
    const refusals = [];
    for (const next of ['battle:hero', 'battle:auto', 'battle:again']) {
      for (const id of buttonIds(card).filter((each) => /^battle:(?!details)/.test(each)))
        refusals.push((await stranger.press(card, id)).content);
      await ana.press(card, next);
    }
    expect(refusals).toEqual(Array(6).fill(expect.stringContaining('`/battle start`')));
  });

  test('has details that answer anyone privately and take no turn, until a newer battle replaces them', async () => {
    const { player } = await openArcade();
    const [ana, stranger] = [player(), player({ locale: 'pt-BR' })];
    const card = await begin(ana);
    const attack = buttonId(card, 'battle:attack');
    const details = await stranger.press(card, 'battle:details');
    expect(details).toMatchObject({ ephemeral: true, text: expect.stringContaining('Bárbaro') });
    expect((await ana.press(card, attack)).text).toContain('Round 1');
    await ana.press(card, 'battle:auto');
    await begin(ana);
    expect((await ana.press(card, 'battle:details')).content).toContain('from an earlier game');
  });

  test('has details that begin with the newest round, and fit a message however long the battle', async () => {
    const miss = [5, 5, 1, 10, 1, 10];
    const faces = [1, ...Array(40).fill(miss).flat(), ...Array(2).fill([1, 10, 10, 1, 4, 4]).flat()];
    const ana = (await openArcade({ dice: scripted(...faces) })).player({ locale: 'pt-BR' });
    const details = await ana.press(await ana.fight('ana', 'paladin'), 'battle:details');
    expect(details.text).toMatch(/Rodada 42.*Rodada 41/s);
  });

  test('fights again under its own nickname', async () => {
    const ana = (await openArcade()).player();
    const older = await ana.fight('Conan');
    await ana.fight('Ajax');
    expect((await ana.press(older, 'battle:again')).embeds[0].author.name).toBe('Conan');
  });

  test('counts on the day on which it began', async () => {
    setClock('2026-03-01T23:50:00Z');
    const ana = (await openArcade()).player();
    let card;
    const wins = async (period) => (await ana.run('leaderboard', { game: 'battle', period })).text;
    do {
      skipMinutes(card ? 23 * 60 : 0);
      card = await begin(ana);
      skipMinutes(60);
    } while (!(await ana.press(card, 'battle:auto')).text.includes('Victory'));
    expect(await wins('yesterday')).toContain('1 win');
    expect(await wins('today')).not.toContain('1 win');
  });

  test("announces a trophy once, and says when it was past the day's first five", async () => {
    const ana = (
      await openArcade({
        dice: scripted(
          ...Array(6)
            .fill([2, ...WIN, ...WIN])
            .flat(),
        ),
      })
    ).player();
    const texts = [];
    for (let count = 0; count < 6; count++) texts.push((await ana.fight()).text);
    const which = (words) => texts.flatMap((text, index) => (text.includes(words) ? index : []));
    expect([which('Untouched'), which('only on the all-time board')]).toEqual([[0], [5]]);
  });

  test('that had to wait for its log counts in the next report', async () => {
    const { player, dataDir } = await openArcade();
    const ana = player();
    const card = await begin(ana);
    mkdirSync(join(dataDir, 'ana.csv'));
    await ana.press(card, 'battle:auto');
    rmdirSync(join(dataDir, 'ana.csv'));
    expect((await ana.run('report')).text).toContain('Battles: **1**');
  });
});
