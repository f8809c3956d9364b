// What every frame of a classic or step race has: its title, its track and its controls.
import { escapeMarkdown } from '../../../discord/markdown.ts';
import type { Button } from '../../../discord/message.ts';
import type { Language } from '../../../text/languages.ts';
import type { Driver } from '../cards/driver.ts';
import { KIND_EMOJI } from '../cards/look.ts';
import type { RaceMode } from '../rules/constants.ts';
import type { RaceState } from '../rules/race.ts';
import { raceText } from '../text/index.ts';
import { drawTrack, TRACK_WIDTH } from './track.ts';

export const CONTROLS = ['left', 'go', 'right', 'speed', 'pause', 'stop'] as const;
export type Control = (typeof CONTROLS)[number];

export const STEERING = { left: -1, go: 0, right: 1 } as const;

const DASHBOARD = [
  ['score', 'speed'],
  ['lives', 'credits'],
] as const;
const STYLES: Partial<Record<Control, Button['style']>> = {
  left: 'primary',
  right: 'primary',
  stop: 'danger',
};
const CONTROL_EMOJI = { left: '⬅️', go: '⬆️', right: '➡️', speed: '⚡', pause: '⏯️', stop: '⏹️' };

export function titleOf({ language, displayName }: Driver, kind: RaceMode): string {
  return `${KIND_EMOJI[kind]} **${raceText[language].titles[kind]}** · ${escapeMarkdown(displayName)}`;
}

/** The figures stand under the track, because a phone cuts off the top of a message this tall. */
export function screenOf(race: RaceState, language: Language): string {
  const { labels, format } = raceText[language];
  const dashboard = DASHBOARD.map((keys) => {
    const [left = '', right = ''] = keys.map((key) => `${labels[key]} ${format.number(race[key])}`);
    return left.padEnd(TRACK_WIDTH - right.length) + right;
  });
  return ['```', drawTrack(race), ...dashboard, '```'].join('\n');
}

export function controlButton({ userId, language }: Driver, action: Control, detail: string): Button {
  return {
    id: { command: 'f1', action, owner: userId, detail },
    label: raceText[language].controls[action],
    emoji: CONTROL_EMOJI[action],
    style: STYLES[action],
  };
}

/** Stop cannot be undone, so the `middle` row lies between it and the steering. */
export function controlRows(driver: Driver, detail: string, middle: Button[]): Button[][] {
  const button = (action: Control): Button => controlButton(driver, action, detail);
  return [[button('left'), button('go'), button('right')], middle, [button('stop')]];
}
