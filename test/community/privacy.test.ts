import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';
import { filesWith } from '../support/store.ts';

const erase = async (player) => player.press(await player.run('privacy delete'), 'privacy:confirm');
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
    await erase(ana);
    expect([await exported(bia), rows('Beatriz').length]).toEqual([before, 1]);
  });

  test('keeps the rows that the operator copied in', async () => {
    const { player, dataDir } = await openArcade();
    const [path, row] = [join(dataDir, 'Old.csv'), '05/01/2024;Bárbaro;GANHOU;Orc;3\n'];
    writeFileSync(path, row);
    const ana = player();
    await ana.fight('Old');
    await erase(ana);
    expect(readFileSync(path, 'utf8')).toBe(row);
  });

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
    await erase(ana);
    await restart();
    expect(traces()).toEqual([false, false, false]);
  });
});
