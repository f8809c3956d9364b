import { describe, expect, test } from 'vitest';
import { withoutPicture } from '../../../../src/discord/card.ts';
import { UnknownActionError } from '../../../../src/errors.ts';
import { pass } from '../../../support/link.ts';
import { figure } from '../../../support/player.ts';
import { bestLine, STRAIGHT_ROAD } from '../../../support/sprint.ts';
import { actionsOf, circuit, detailOf, follow } from '../circuit.ts';

const daily = () => circuit().enter('daily');
const labelsOf = ({ link }) => link.showing.rows[0].map(({ label }) => label);

async function onStraightRoad(line = []) {
  const driver = await daily();
  driver.rig({ road: STRAIGHT_ROAD });
  return follow(driver, line);
}

describe('a sprint', () => {
  test('opens in private, with three gaps and a row for practice', async () => {
    const { reply, link } = await daily();
    expect(reply.kind).toBe('private');
    expect(link.showing.rows.map((row) => actionsOf({ rows: [row] }))).toEqual([
      ['gap', 'gap', 'gap'],
      ['practice'],
    ]);
  });

  test('says on its first card how to drive, and where it counts', async () => {
    expect((await daily()).text).toMatch(/100 × your speed.*500.*adds 1.*takes 1 off.*Ranked.*this server/s);
  });

  test('gives the limits of speed on its first card, since no line can be planned without them', async () => {
    expect((await daily()).text).toContain('from 1 to 8');
  });

  test('leads with what the last press scored, and gives the wave, the score and the speed', async () => {
    const { text } = await onStraightRoad([4, 7]);
    expect(text.split('\n').slice(1)).toEqual([
      '**+900** for speed 4 and a coin 🪙',
      'Wave **3**/12 · Score **1,500** · ⚡ Speed **4**',
    ]);
  });

  test('says on each button how far its gap is, the speed that it gives, and whether it has the coin', async () => {
    expect(labelsOf(await onStraightRoad([4]))).toEqual(['⬆️3 · ⚡4', '➡️ · ⚡7', '⬇️3 · ⚡4 🪙']);
  });

  test("gives the car's lane and every wave in its alternative text", async () => {
    const { description } = (await onStraightRoad([7])).link.showing.picture;
    expect(description).toMatch(/^Your car is in lane 7, before wave 2\..* Wave 1: gaps 1, 4, 7, coin 1\. /);
    expect(description).toMatch(/Wave 12: gaps 1, 4, 7, coin 7\.$/);
  });

  test('has those words on its card where it can have no picture', async () => {
    const { showing } = (await daily()).link;
    expect(withoutPicture(showing).embeds[0].description).toContain(showing.picture.description);
  });

  test('has no clock', async () => {
    const driver = await onStraightRoad([4]);
    await pass(120_000);
    expect(driver.session().line).toEqual([4]);
    expect(driver.link.edits).toEqual([]);
  });

  test('counts a double click once, and says so', async () => {
    const driver = await daily();
    const detail = detailOf(driver.link.showing, 'gap');
    await driver.press('gap', detail);
    await driver.press('gap', detail);
    expect(driver.session().line).toHaveLength(1);
    expect(driver.text).toContain('earlier turn');
  });

  test('takes no press after the flag', async () => {
    const driver = await onStraightRoad(Array(12).fill(4));
    await driver.press('gap', `${driver.session().id}.12:daily:4`);
    expect(driver.session().line).toHaveLength(12);
  });

  test('takes no lane that has a car in it', async () => {
    await expect(onStraightRoad([2])).rejects.toThrow(UnknownActionError);
  });

  test('shows no press that could not be saved', async () => {
    const { enter, storage } = circuit();
    const driver = await enter('daily');
    storage.database.exec('PRAGMA query_only = ON');
    await expect(driver.press('gap')).rejects.toThrow('readonly');
    storage.database.exec('PRAGMA query_only = OFF');
    expect(driver.session().line).toEqual([]);
  });

  test.each(['d.FsLe2_87', 'x.1:daily'])("refuses a race's Go button for %s as unknown", (detail) => {
    expect(() => circuit().ask('1', { action: 'go', press: { detail } })).toThrow(UnknownActionError);
  });
});

describe('its finish', () => {
  test('sets the score and the coins beside the best, with a square for each choice', async () => {
    const { text } = await onStraightRoad([1, ...Array(11).fill(4)]);
    expect(text.split('\n').slice(1, 5)).toEqual([
      '🏁 **59%** of the best, and 4,700 behind it',
      '🏎️ Score **6,800** with 1 coin',
      '💎 Best possible **11,500** with 5 coins',
      '🟥🟥🟥🟥🟩🟩🟩🟩🟩🟥🟩🟨',
    ]);
  });

  test('on the best line reads 100%, is all green and earns the trophy', async () => {
    const driver = await daily();
    await follow(driver, bestLine(driver.session().road));
    expect(figure(driver, 'Score')).toBe(figure(driver, 'Best possible'));
    expect(driver.text).toMatch(/100%.*(🟩){12}.*Spotless/su);
  });

  test('short of the best earns no trophy', async () => {
    expect((await onStraightRoad(Array(12).fill(4))).text).not.toContain('Spotless');
  });

  test('gives both lines in its alternative text', async () => {
    const { description } = (await onStraightRoad(Array(12).fill(4))).link.showing.picture;
    expect(description).toMatch(/took lanes (4, ){11}4\. The best line.* takes lanes (\d, ){11}\d\./);
  });

  test('says when the next road opens, and has its buttons in one row', async () => {
    const { text, link } = await onStraightRoad(Array(12).fill(4));
    expect(text).toContain(`Next road <t:${Date.parse('2026-03-02T00:00:00Z') / 1000}:R>`);
    expect(link.showing.rows.map((row) => actionsOf({ rows: [row] }))).toEqual([
      ['share', 'start', 'practice'],
    ]);
  });
});
