import { COLOURS } from '../../discord/card.ts';
import type { Button, Message } from '../../discord/message.ts';
import type { Text } from '../../text/index.ts';

const GAMES = [
  { game: 'pet', action: 'create', emoji: '🐶' },
  { game: 'battle', action: 'start', emoji: '⚔️' },
  { game: 'f1', action: 'start', emoji: '🏁' },
] as const;

export function helpMessage({ help, race }: Text): Message {
  return {
    embeds: GAMES.map(({ game, emoji }, index) => ({
      color: COLOURS[game],
      title: `${emoji} ${help[game].title}`,
      description: help[game].rules.join('\n'),
      footer: index === GAMES.length - 1 ? { text: help.footer } : undefined,
    })),
    rows: [
      GAMES.map(
        ({ game, action, emoji }): Button => ({
          id: { command: game, action, owner: '', detail: '' },
          label: help[game].start,
          emoji,
          style: 'primary',
        }),
      ),
      (['step', 'daily'] as const).map((mode) => ({
        id: { command: 'f1', action: 'start', owner: '', detail: mode },
        label: race.modes[mode],
      })),
    ],
  };
}
