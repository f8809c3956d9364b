import { onTestFinished, vi } from 'vitest';
import { f1Command } from '../../../commands/f1.ts';
import { SeededDice } from '../../../src/dice.ts';
import { openF1 } from '../../../src/games/f1/index.ts';
import { ROAD_SECRET } from '../../../src/games/f1/roads.ts';
import { slotOf } from '../../../src/games/f1/session.ts';
import { setClock } from '../../support/clock.ts';
import { fakeLink, pass } from '../../support/link.ts';
import { openStore } from '../../support/store.ts';

/** Formula 1 on a fake clock, with a fake link for each message. */
export function circuit({
  now = '2026-03-01T12:00:00Z',
  zone = 'UTC',
  tickMs = 1000,
  secret = 'secret',
} = {}) {
  vi.useFakeTimers();
  setClock(now, zone);
  const { storage, logs } = openStore();
  storage.settings.set(ROAD_SECRET, secret);
  const services = { ...storage.services, tickMs, dice: new SeededDice(1) };
  const f1 = openF1(services);
  const { races, store } = f1;
  const command = f1Command({ ...services, games: { f1 } });
  onTestFinished(() => void vi.clearAllTimers());

  function ask(userId, asked) {
    const place = { guildId: 'home', channelId: 'arcade', place: 'server', shard: 0 };
    return command.run({ userId, displayName: userId, language: 'en', options: {}, ...place, ...asked });
  }

  /** The driver of the race that `asked` brings up. */
  async function drive(userId, slot, asked) {
    const link = fakeLink();
    const saved = () => store.latest[slot].get(userId);
    const reply = ask(userId, asked);
    link.send(reply);
    await pass(0);
    return {
      link,
      saved,
      reply,
      get state() {
        races.saveAll();
        return saved().race;
      },
      get text() {
        return link.showing.content;
      },
      /** Resolves to the kind of the answer. */
      async press(action, detail = saved().id) {
        const answer = ask(userId, { ...asked, action, press: { detail } });
        link.send(answer);
        await pass(0);
        return answer.kind;
      },
      /** Puts the race in this state, paused, as a restart would load it. */
      rig(changes) {
        races.saveAll();
        races.forget(userId);
        store.save(userId, { ...saved(), race: { ...saved().race, ...changes } });
      },
      edits(fate) {
        link.fate = ({ timed }) => (timed ? fate : {});
      },
    };
  }

  const enter = (mode = 'classic', userId = '1', shard = 0, where = {}) =>
    drive(userId, slotOf({ kind: mode }), { action: 'start', options: { mode }, shard, ...where });

  return { storage, liveRaces: races, f1, logs, ask, drive, enter };
}

/** A road with nothing on it for longer than any test drives. */
export const CLEAR_ROAD = { waves: [{ top: -1000, lanes: [] }] };

/** Starts a waiting sprint and stops it with this score. */
export async function finishWith(driver, score) {
  await driver.press('go');
  driver.rig({ score });
  await driver.press('stop');
  return driver;
}

/** Opens a Grand Prix, or asks for the channel's again. */
export async function grandPrix(track = circuit(), where = {}) {
  const link = fakeLink();
  const reply = track.ask('opener', { action: 'gp', ...where });
  link.send(reply);
  await pass(0);
  const press = { detail: reply.message.rows[0][0].id.detail };
  return {
    ...track,
    link,
    press,
    join: (userId) => track.drive(userId, 'grandPrix', { action: 'join', press }),
    async click(action, userId = 'opener', traits = {}) {
      link.send(track.ask(userId, { action, press, ...traits }));
      await pass(0);
    },
    text: () => link.showing.embeds[0].description,
    actions: () => link.showing.rows[0].map(({ id }) => id.action),
  };
}
