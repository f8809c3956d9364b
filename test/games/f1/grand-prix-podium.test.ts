import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_TIME } from '../../../src/community/boards/board.ts';
import { PlayerError } from '../../../src/errors.ts';
import { GRAND_PRIX_BOARD } from '../../../src/games/f1/boards.ts';
import { isOver, scoreSoFar } from '../../../src/games/f1/sprint/sprint.ts';
import { skipMinutes } from '../../support/clock.ts';
import { DELIVERED, FAILED, fakeLink, pass, REFUSED } from '../../support/link.ts';
import { STRAIGHT_ROAD } from '../../support/sprint.ts';
import { circuit, detailOf, finishWith, grandPrix } from './circuit.ts';

const DRIVERS = ['ana', 'bia', 'caio', 'dora'];
const POINTS = [25, 18, 15, 12];

const driver = fc.constantFrom(...DRIVERS);
const minutes = fc.constantFrom(0, 1, 5, 11);
const event = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constant('drive'), driver, fc.constantFrom(0, 1, 1, 2)) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('finish'), driver) },
  fc.tuple(fc.constantFrom('close', 'standings', 'ask')),
  fc.tuple(fc.constantFrom('wait', 'restart', 'outage'), minutes),
  fc.tuple(fc.constant('discord'), fc.constantFrom(DELIVERED, FAILED, REFUSED)),
);

/** Plays one Grand Prix in a channel of its own. Resolves to who scored what, and to the podiums that were delivered. */
async function play(track, guildId, events) {
  const where = { guildId, channelId: guildId };
  const card = await grandPrix(track, where);
  const [id] = card.press.detail.split('.');
  const links = [card.link];
  const races = new Map();
  const scores = new Map();
  let outcome = DELIVERED;
  card.link.fate = () => ({ outcome });
  const isOpen = (userId) => races.has(userId) && !isOver(races.get(userId).session());

  const happen = {
    async drive(userId, waves) {
      if (!isOpen(userId)) races.set(userId, await card.join(userId, where));
      races.get(userId).rig({ road: STRAIGHT_ROAD, line: Array(waves).fill(4) });
      scores.set(userId, scoreSoFar(races.get(userId).session()));
    },
    async finish(userId) {
      if (!isOpen(userId)) return;
      await finishWith(races.get(userId), 3000);
      scores.set(userId, 3000);
    },
    close: () => card.click('close'),
    standings: () => card.click('standings'),
    ask() {
      const link = Object.assign(fakeLink(), { fate: () => ({ outcome }) });
      links.push(link);
      link.send(track.ask('reader', { action: 'gp', ...where }));
    },
    wait: skipMinutes,
    restart: track.restart,
    async outage(length) {
      track.downtime().dropped(0);
      skipMinutes(length);
      await pass(1000);
      track.downtime().connected(0);
    },
    discord(next) {
      outcome = next;
    },
  };

  const settle = [['discord', DELIVERED], ['wait', 11], ['wait', 5], ['ask'], ['wait', 1]];
  for (const [name, ...values] of [...events, ...settle]) {
    try {
      await happen[name](...values);
    } catch (error) {
      if (!(error instanceof PlayerError)) throw error;
    }
    await pass(600);
  }
  const podiums = links
    .flatMap(({ writes }) => writes)
    .filter((write) => write.outcome === DELIVERED && detailOf(write.message, 'gp')?.startsWith(id));
  return { scorers: [...scores].filter(([, score]) => score > 0), podiums };
}

test('under any order of presses, restarts and outages, a Grand Prix in which somebody scored shows its podium, and gives its points once', async () => {
  const track = circuit();
  let servers = 0;
  const property = fc.asyncProperty(
    fc.array(event, { minLength: 6, maxLength: 20, size: 'max' }),
    async (events) => {
      const guildId = `server ${servers++}`;
      const { scorers, podiums } = await play(track, guildId, events);
      const placeOf = (own) => scorers.filter(([, score]) => score > own).length;
      const due =
        scorers.length < 3 ? [] : scorers.map(([userId, score]) => [userId, POINTS[placeOf(score)]]);
      const given = track.storage.scores.top(GRAND_PRIX_BOARD, ALL_TIME, guildId);
      expect(Object.fromEntries(given.map(({ userId, score }) => [userId, score]))).toEqual(
        Object.fromEntries(due),
      );
      const shown = podiums.at(-1)?.message.embeds[0].description;
      for (const [userId, score] of scorers)
        expect(shown).toContain(`${userId} · **${score.toLocaleString('en')}**`);
    },
  );
  await fc.assert(property, { numRuns: 150 });
  expect(track.logs).toEqual([]);
});
