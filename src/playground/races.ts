import { raceText } from '../games/f1/text/index.ts';
import type { ChatMessage } from './discord/chat-message.ts';
import type { ShownRace } from './protocol.ts';

const CONTROL_ID = /^f1:(left|go|right|speed|pause|stop):(\d+)/;

/** One button both pauses and resumes, and only its label tells which. */
const PAUSE_LABELS = Object.values(raceText).map(({ controls }) => controls.pause);

/** The open race that a message shows, known by its buttons alone. */
export function raceIn({ components }: ChatMessage): ShownRace | undefined {
  let race: ShownRace | undefined;
  for (const button of components.flatMap((row) => row.components)) {
    const [, control, driverId] = CONTROL_ID.exec(button.custom_id) ?? [];
    if (!control || !driverId || button.disabled || !('style' in button)) continue;
    race ??= { driverId, running: false, controls: {} };
    race.controls[control] = button.custom_id;
    if (control === 'pause') race.running = PAUSE_LABELS.includes(button.label ?? '');
  }
  return race;
}
