import { onTestFinished, vi } from 'vitest';
import { f1Command } from '../../../commands/f1.ts';
import { Downtime } from '../../../src/community/downtime.ts';
import { SeededDice } from '../../../src/dice.ts';
import { openF1 } from '../../../src/games/f1/index.ts';
import { ROAD_SECRET, writeGap } from '../../../src/games/f1/sprint/sprint.ts';
import { Documents } from '../../../src/storage/documents.ts';
import { setClock } from '../../support/clock.ts';
import { fakeLink, pass } from '../../support/link.ts';
import { finishedWith, STRAIGHT_ROAD } from '../../support/sprint.ts';
import { openStore } from '../../support/store.ts';

export const actionsOf = ({ rows = [] }) => rows.flat().map(({ id }) => id.action);
export const detailOf = ({ rows = [] }, action) =>
  rows.flat().find(({ id }) => id.action === action)?.id.detail;

/** Formula 1 on a fake clock, with a fake link for each message. */
export function circuit({ now = '2026-03-01T12:00:00Z', zone = 'UTC', secret = 'secret' } = {}) {
  vi.useFakeTimers();
  setClock(now, zone);
  const { storage, logs } = openStore();
  storage.settings.set(ROAD_SECRET, secret);
  const services = { ...storage.services, dice: new SeededDice(1) };
  const soloRaces = () => new Documents(storage.database, { name: 'f1' });
  let f1 = openF1(services);
  services.downtime.connected(0);
  onTestFinished(() => void vi.clearAllTimers());

  function ask(userId, asked) {
    const place = { guildId: 'home', channelId: 'arcade', place: 'server', shard: 0 };
    const request = { userId, displayName: userId, language: 'en', options: {}, ...place, ...asked };
    return f1Command({ ...services, games: { f1 } }).run(request);
  }

  /** The driver of the race that `asked` brings up. `holder` is `solo`, `daily` or `grandPrixes`. */
  async function drive(userId, holder, asked) {
    const link = fakeLink();
    const session = () => f1[holder].raceOf(userId);
    const reply = ask(userId, asked);
    const details = (action) => (holder === 'solo' ? session().id : detailOf(link.showing, action));
    link.send(reply.followUp ?? reply);
    await pass(0);
    return {
      link,
      reply,
      session,
      saved: () => soloRaces().get(userId),
      get state() {
        return session().race;
      },
      get text() {
        const { content, embeds: [{ title, description } = {}] = [] } = link.showing;
        return [content, title, description].filter(Boolean).join('\n');
      },
      /** Resolves to the kind of the answer. */
      async press(action, detail = details(action)) {
        const answer = ask(userId, { ...asked, action, press: { detail } });
        link.send(answer);
        await pass(0);
        return answer.kind;
      },
      /** Puts the race in this state, as a restart would load it. */
      rig(changes, more = {}) {
        if (holder !== 'solo') return void f1[holder].saveRace(userId, { ...session(), ...changes });
        const rigged = { ...session(), ...more, race: { ...session().race, ...changes } };
        f1.solo.erase(userId);
        soloRaces().save(userId, rigged);
      },
      edits(fate) {
        link.fate = ({ timed }) => (timed ? fate : {});
      },
    };
  }

  return {
    storage,
    logs,
    ask,
    drive,
    current: () => f1,
    downtime: () => services.downtime,
    enter: (mode = 'classic', userId = '1', shard = 0, where = {}) =>
      drive(userId, mode === 'daily' ? 'daily' : 'solo', {
        action: 'start',
        options: { mode },
        shard,
        ...where,
      }),
    practise: (userId = '1') => drive(userId, 'daily', { action: 'practice' }),
    /** The bot is away for so long, and comes back with nothing in memory. */
    async restart(minutes = 0) {
      await f1.stop();
      vi.setSystemTime(Date.now() + minutes * 60_000);
      services.downtime = new Downtime();
      f1 = openF1(services);
      await pass(1000);
      services.downtime.connected(0);
    },
  };
}

/** A road with nothing on it for longer than any test drives. */
export const CLEAR_ROAD = { waves: [{ top: -1000, lanes: [] }] };

/** Takes these lanes of a sprint, from wherever it stands. */
export async function follow(driver, lanes) {
  for (const lane of lanes) await driver.press('gap', writeGap(driver.session(), lane));
  return driver;
}

/** Takes a sprint's last gap, on a road where that leaves it with this score. */
export function finishWith(driver, score) {
  const { road, line } = finishedWith(score);
  driver.rig({ road, line: line.slice(0, -1) });
  return follow(driver, line.slice(-1));
}

/** Takes a sprint's first gap, on a road where that scores 600. */
export function setOff(driver) {
  driver.rig({ road: STRAIGHT_ROAD });
  return follow(driver, [4]);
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
    join: (userId, traits = {}) => track.drive(userId, 'grandPrixes', { action: 'join', press, ...traits }),
    async click(action, userId = 'opener', traits = {}) {
      link.send(track.ask(userId, { action, press, ...traits }));
      await pass(0);
    },
    text: () => link.showing.embeds[0].description,
    actions: () => actionsOf(link.showing),
  };
}
