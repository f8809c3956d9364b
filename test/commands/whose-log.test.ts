// What players meet of a log's ownership: who gets its report and its rows, and what an erasure tells them.
import { appendFileSync, mkdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { figure } from '../support/player.ts';
import { rowOf } from '../support/store.ts';

async function afterABattle() {
  const arcade = await openArcade();
  const ana = arcade.player();
  await ana.fight('João');
  const [row] = arcade.rows('João');
  return { ...arcade, ana, row: `${row}\n`, path: join(arcade.dataDir, 'João.csv') };
}

test('anybody gets the report of a log that nobody has claimed', async () => {
  const { player, dataDir } = await openArcade();
  writeFileSync(join(dataDir, 'turma.csv'), rowOf(3));
  expect(figure(await player({ guildId: null }).run('report', { nickname: 'turma' }), 'Battles')).toBe(1);
});

test('a log that somebody may not see looks like one that does not exist', async () => {
  const stranger = (await afterABattle()).player({ guildId: '200000000000000002' });
  const ask = async (nickname) => (await stranger.run('report', { nickname })).text.replace(nickname, '');
  expect(await ask('João')).toBe(await ask('José'));
});

test("a download holds nothing that the host has put in the player's log", async () => {
  const { ana, path, row } = await afterABattle();
  const card = await ana.run('report');
  writeFileSync(path, 'student,email\nAna,ana@school.example\n');
  expect(String((await ana.press(card, 'report:download')).files[0].data)).toBe(row);
});

describe('while a log cannot be opened', () => {
  async function held() {
    const world = await afterABattle();
    const card = await world.ana.run('report');
    unlinkSync(world.path);
    mkdirSync(world.path);
    return { ...world, card };
  }

  test('/report says so, and the host is told which', async () => {
    const { ana, logs } = await held();
    expect((await ana.run('report')).text).toContain('cannot open that log just now');
    expect(logs).toContainEqual(expect.stringContaining('João.csv cannot be read'));
  });

  test('its download works', async () => {
    const { ana, card, row } = await held();
    expect(String((await ana.press(card, 'report:download')).files[0].data)).toBe(row);
  });

  test('the export works', async () => {
    const { ana, row } = await held();
    expect(String((await ana.run('privacy export')).files[1].data)).toBe(row);
  });

  test('whoever would claim it is told so', async () => {
    const { player, dataDir } = await openArcade();
    mkdirSync(join(dataDir, 'turma.csv'));
    expect((await player().run('battle start', { nickname: 'turma' })).text).toContain(
      'cannot open that log',
    );
  });
});

describe('an erasure that sets a log aside', () => {
  async function erased() {
    const world = await afterABattle();
    appendFileSync(world.path, rowOf(3));
    return { ...world, answer: await world.ana.erase() };
  }

  test('says so', async () => {
    expect((await erased()).answer.text).toMatch(/^Done.*set it aside/);
  });

  test('leaves it on show under no name', async () => {
    const stranger = (await erased()).player();
    for (const nickname of ['João', 'João (kept)'])
      expect((await stranger.run('report', { nickname })).ephemeral).toBe(true);
  });

  test('frees the nickname for a new log, whose erasure sets nothing aside', async () => {
    const { ana, rows } = await erased();
    await ana.fight('João');
    expect(rows('João')).toHaveLength(1);
    expect((await ana.erase()).text).not.toContain('aside');
  });
});
