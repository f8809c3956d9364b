import type { ChatUser } from './discord/chat-user.ts';
import { Refusal } from './discord/refusal.ts';
import type { Locale, Player } from './protocol.ts';

// Saved games and scores are kept under these ids, so they must never change.
const GUILD_ID = '100000000000000000';
export const PLAYERS: readonly Player[] = [
  { id: '100000000000000001', name: 'player1' },
  { id: '100000000000000002', name: 'player2' },
];

export function playerNamed(wanted: string): Player {
  const player = PLAYERS.find(({ name }) => name === wanted);
  if (!player) throw new Refusal(404, 0, 'There is no such player.');
  return player;
}

export const speaking = (player: Player, locale: Locale): ChatUser => ({
  ...player,
  locale,
  guildId: GUILD_ID,
});
