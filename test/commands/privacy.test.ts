import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { setClock, skipMinutes } from '../support/clock.ts';
import { figure } from '../support/player.ts';
import { filesWith } from '../support/store.ts';

async function veteran() {
  const arcade = await openArcade();
  const [ana, bia] = [arcade.player(), arcade.player()];
  await ana.raise('Fluffykins');
  await ana.fight('Valkyrie');
  await bia.fight('Bystander');
  const race = await ana.run('f1 start');
  return { ...arcade, ana, bia, race };
}

test("an export is private, and holds all of one's own and nobody else's", async () => {
  const { ana, bia, rows } = await veteran();
  const { ephemeral, files } = await ana.run('privacy export');
  expect([ephemeral, files.map(({ name }) => name)]).toEqual([true, ['fliperama.json', 'Valkyrie.csv']]);
  expect(JSON.parse(files[0].data)).toMatchObject({
    userId: ana.user.id,
    graves: [{ pet: { name: 'Fluffykins' } }],
    race: { race: { mode: 'classic' } },
  });
  expect(String(files[0].data)).not.toContain(bia.user.id);
  expect(String(files[1].data)).toBe(`${rows('Valkyrie')[0]}\n`);
});

test('an export holds a running race as it stands, and not as it was last saved', async () => {
  const { ana, race } = await veteran();
  await ana.press(race, 'f1:go');
  expect(JSON.parse((await ana.run('privacy export')).files[0].data).race.race.ticks).toBe(1);
});

test('deleting lists what will go, and can be called off', async () => {
  const { ana, rows } = await veteran();
  const question = await ana.run('privacy delete');
  expect(question.ephemeral && question.text).toMatch(/1 departed pet\n- 1 logged battle.*Valkyrie/s);
  await ana.press(question, 'privacy:cancel');
  expect([question.components, rows('Valkyrie').length]).toEqual([[], 1]);
});

test("once confirmed, it ends the games, frees the nicknames and leaves none of the user's bytes", async () => {
  const { ana, bia, race, rows, dataDir, restart } = await veteran();
  await ana.press(race, 'f1:left');
  await ana.erase();
  expect((await ana.press(race, 'f1:left')).content).toContain('not in a race');
  await restart();
  const traces = [ana.user.id, 'Fluffykins', 'Valkyrie', 'valkyrie'];
  expect(traces.flatMap((text) => filesWith(dataDir, text))).toEqual([]);
  expect(rows('Bystander')).toHaveLength(1);
  await bia.fight('Valkyrie');
  expect(figure(await bia.run('report'), 'Battles')).toBe(1);
});

test.each(['privacy export', 'privacy delete'])(
  '/%s tells a stranger that there is nothing',
  async (path) => {
    const answer = await (await openArcade()).player().run(path);
    expect(answer).toMatchObject({ ephemeral: true, content: expect.stringContaining('nothing stored') });
  },
);

test('an old question erases nothing that it did not list, and asks again', async () => {
  const { ana, rows } = await veteran();
  const question = await ana.run('privacy delete');
  await ana.fight('Valkyrie');
  await ana.press(question, 'privacy:confirm');
  expect([question.text, rows('Valkyrie').length]).toEqual([
    expect.stringMatching(/has changed.*2 logged battles/s),
    2,
  ]);
});

test('an export of many pets and battles is whole, page after page', async () => {
  const { ana, bot } = await veteran();
  const { database, games } = bot.arcade;
  database.transaction(() => {
    for (let number = 0; number < 1100; number++) {
      games.pet.pets.graveyard.bury(ana.user.id, { pet: { name: `${number}` } });
      database.run("INSERT INTO log_rows (key, text, written) VALUES ('valkyrie', ?, 1)", `${number}`);
    }
  });
  const { graves, logRows } = JSON.parse((await ana.run('privacy export')).files[0].data);
  expect([graves.length, logRows.length, logRows.at(-1)]).toEqual([
    1101,
    1101,
    { nickname: 'Valkyrie', text: '1099', written: 1 },
  ]);
});

test('an erased account plays unranked until midnight, and is told so before, after and on its cards', async () => {
  setClock('2026-03-01T22:00:00Z');
  const { ana, bia, restart } = await veteran();
  const board = async () => (await bia.run('leaderboard', { game: 'pet' })).text;
  expect((await ana.run('privacy delete')).text).toMatch(/unranked.*keyed hash of your id/);
  expect((await ana.erase()).text).toContain('keyed hash');
  await restart();
  expect((await ana.raise('Second')).text).toContain('Not ranked');
  expect(await board()).toContain('Nobody');
  expect((await bia.raise('Other')).text).not.toContain('Not ranked');
  skipMinutes(120);
  expect((await ana.raise('Third')).text).not.toContain('Not ranked');
  expect((await board()).match(/points/g)).toHaveLength(2);
});
