import { communityText } from '../../../community/text/index.ts';
import type { Button, Message } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import { POINTS_PER_CREDIT, SPRINT_TICKS } from '../rules/constants.ts';
import type { RaceEvent } from '../rules/race.ts';
import type { RaceSession } from '../session.ts';
import { type RaceText, raceText } from '../text/index.ts';
import { drawTrack, TRACK_WIDTH } from './track.ts';

export const CONTROLS = ['left', 'go', 'right', 'speed', 'pause', 'stop'] as const;
export type Control = (typeof CONTROLS)[number];

export interface Conditions {
  readonly paused: boolean;
  /** Timed frames are held up, so only presses move the race. */
  readonly slow: boolean;
  readonly news: RaceEvent | undefined;
  readonly reopened: boolean;
  readonly unsaved: boolean;
}

const DASHBOARD = [
  ['score', 'speed'],
  ['lives', 'credits'],
] as const;
const LAYOUT: Control[][] = [
  ['left', 'go', 'right'],
  ['speed', 'pause', 'stop'],
];
const STYLES: Partial<Record<Control, Button['style']>> = {
  left: 'primary',
  right: 'primary',
  stop: 'danger',
};
const MODE_EMOJI = { classic: '🏎️', step: '👣', daily: '📅' };
const CONTROL_EMOJI = { left: '⬅️', go: '⬆️', right: '➡️', speed: '⚡', pause: '⏯️', stop: '⏹️' };

function headline(words: RaceText, { race, ranked }: RaceSession, { news, reopened }: Conditions): string {
  if (race.end) return words.ends[race.end];
  const mode = race.mode === 'sprint' ? 'daily' : race.mode;
  if (reopened) return words.reopened(words.modes[mode]);
  if (news) return words.news[news];
  const practice = race.mode === 'daily' && !ranked ? ` · ${words.practice}` : '';
  return `${MODE_EMOJI[mode]} **${words.modes[mode]}**${practice}`;
}

function result(language: Language, { race, ranked, beaten, drivenMs }: RaceSession): string {
  const text = raceText[language];
  if (!ranked) return text.unranked;
  if (beaten !== undefined) return communityText[language].boards.newBest(beaten);
  return race.mode === 'daily' ? text.time(drivenMs / 1000) : text.ranked;
}

function status(language: Language, session: RaceSession, { paused, slow, unsaved }: Conditions): string {
  const text = raceText[language];
  const { end, mode, ticks, score } = session.race;
  if (end) return unsaved ? text.unsaved : result(language, session);
  if (paused) return text.paused;
  if (slow) return text.slow;
  if (mode === 'daily') return text.ticksLeft(SPRINT_TICKS - ticks);
  return text.nextCredit((Math.floor(score / POINTS_PER_CREDIT) + 1) * POINTS_PER_CREDIT);
}

function dashboard(text: RaceText, { race }: RaceSession): string {
  const lines = DASHBOARD.map((keys) => {
    const [left = '', right = ''] = keys.map((key) => `${text.labels[key]} ${text.format.number(race[key])}`);
    return left.padEnd(TRACK_WIDTH - right.length) + right;
  });
  return lines.join('\n');
}

function controls(words: RaceText, owner: string, { id, race }: RaceSession, paused: boolean): Button[][] {
  if (race.end) {
    return [
      [{ id: { command: 'f1', action: 'start', owner, detail: race.mode }, label: words.again, emoji: '🏎️' }],
    ];
  }
  return LAYOUT.map((row) =>
    row
      .filter((action) => action !== 'pause' || race.mode !== 'step')
      .map((action) => ({
        id: { command: 'f1', action, owner, detail: id },
        label: action === 'pause' && paused ? words.resume : words.controls[action],
        emoji: CONTROL_EMOJI[action],
        style: STYLES[action],
      })),
  );
}

/** Every frame has the same number of lines, so the buttons never move under a thumb. */
export function raceFrame(
  language: Language,
  owner: string,
  session: RaceSession,
  conditions: Conditions,
): Message {
  const text = raceText[language];
  const block = `\`\`\`\n${dashboard(text, session)}\n${drawTrack(session.race)}\n\`\`\``;
  return {
    content: `${headline(text, session, conditions)}\n${block}\n${status(language, session, conditions)}`,
    rows: controls(text, owner, session, conditions.paused),
  };
}
