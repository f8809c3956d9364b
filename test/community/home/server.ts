import { onTestFinished, vi } from 'vitest';
import { arcadeCommand } from '../../../commands/arcade.ts';
import { f1Command } from '../../../commands/f1.ts';
import { openArcade } from '../../../src/arcade.ts';
import { Timetable } from '../../../src/community/home/timetable.ts';
import { setClock } from '../../support/clock.ts';
import { tempFolder } from '../../support/folder.ts';
import { DELIVERED, pass } from '../../support/link.ts';
import { recordingLogger } from '../../support/logger.ts';
import { finishedWith } from '../../support/sprint.ts';

/** Long enough for whatever is due to be found and posted. */
const POSTING_MS = 6000;
const EDIT_MS = 100;

export const textOf = ({ content, embeds = [] }) =>
  [content, ...embeds.flatMap(({ title, description }) => [title, description])].filter(Boolean).join('\n');

/** The arcade on a fake clock, from noon on Wednesday 10 March 2027, with channels that take note of each request. */
export function server(zone = 'UTC') {
  vi.useFakeTimers();
  setClock('2027-03-10T12:00:00Z', zone);
  const dataDir = tempFolder();
  const { logger, lines } = recordingLogger();
  let timetable: Timetable;
  let editsUnderWay = 0;

  const channels = {
    async post(channelId, message, nonce) {
      const request = { channelId, message, nonce, text: textOf(message), at: performance.now() };
      self.requests.push(request);
      const outcome = self.fate(request) ?? { ...DELIVERED, messageId: `post ${self.posts.length}` };
      if (outcome.messageId) self.posts.push({ ...request, id: outcome.messageId, showing: message });
      return outcome;
    },
    async edit(_, messageId, message) {
      self.mostEditsAtOnce = Math.max(self.mostEditsAtOnce, ++editsUnderWay);
      await new Promise((resolve) => setTimeout(resolve, EDIT_MS));
      editsUnderWay--;
      self.posts.find(({ id }) => id === messageId).showing = message;
      return DELIVERED;
    },
  };

  function start() {
    self.arcade = openArcade({ dataDir, tickMs: 1000 }, logger);
    self.arcade.posts.connect(channels);
    timetable = new Timetable(self.arcade, () => self.isOnline);
    timetable.start();
  }

  async function stop() {
    timetable.stop();
    self.arcade.posts.disconnect();
    await self.arcade.close();
  }

  /** A command-line tool opens the games as the bot does, but never connects. */
  async function runTool() {
    const tool = openArcade({ dataDir, tickMs: 1000 }, logger);
    await pass(POSTING_MS);
    await tool.close();
  }

  function ask(create, userId, asked) {
    const place = { guildId: 'guild', channelId: 'lounge', place: 'server', shard: 0, applicationId: '42' };
    return create(self.arcade).run({
      userId,
      displayName: userId,
      language: 'en',
      botCanEmbed: true,
      options: {},
      ...place,
      ...asked,
    });
  }

  const self = {
    arcade: undefined,
    logs: lines,
    isOnline: true,
    requests: [],
    posts: [],
    mostEditsAtOnce: 0,
    /** Gives a request's outcome, or undefined to take the post. */
    fate: (_request) => undefined,
    race: (userId, asked) => ask(f1Command, userId, asked),
    /** Sends a subcommand of /arcade, and resolves to the text of its answer. */
    async moderate(action, options = {}, more = {}) {
      const answer = ask(arcadeCommand, 'moderator', { action, options, ...more });
      const messages = answer.work?.() ?? [answer.message];
      await pass(100);
      return textOf((await messages)[0]);
    },
    /** Opens a sprint and finishes it with this score. */
    drive(userId, score, asked = { action: 'start', options: { mode: 'daily' } }) {
      const contest = self.arcade.games.f1[asked.action === 'join' ? 'grandPrixes' : 'daily'];
      self.race(userId, asked);
      const opened = contest.raceOf(userId);
      contest.saveRace(userId, { ...opened, ...finishedWith(score) });
    },
    /** Moves the clock, and resolves to the texts of the posts that come of it. */
    async goTo(instant, { restart = false, toolRuns = false } = {}) {
      const before = self.posts.length;
      if (restart) await stop();
      vi.setSystemTime(new Date(instant));
      if (toolRuns) await runTool();
      if (restart) start();
      await pass(POSTING_MS);
      return self.posts.slice(before).map(({ text }) => text);
    },
  };
  start();
  onTestFinished(stop);
  return self;
}

export const refusal = (status, code, reason?) => ({
  status: 'refused',
  code,
  failure: { status, code, reason },
});

export const timestamp = (instant) => `<t:${Date.parse(instant) / 1000}:F>`;
