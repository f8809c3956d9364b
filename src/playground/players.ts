import type { ChatUser } from './discord/chat-user.ts';
import { Refusal } from './discord/refusal.ts';
import { everyoneIn, RACERS, STAFF } from './discord/roles.ts';
import type { Locale, Player } from './protocol.ts';

// Saved games and scores are kept under these ids, so they must never change.
const GUILD_ID = '100000000000000000';
const SEATS = [
  { id: '100000000000000001', moderator: false },
  { id: '100000000000000002', moderator: false },
  { id: '100000000000000003', moderator: false },
  { id: '100000000000000004', moderator: true },
];

export const ROLES = [RACERS, STAFF, everyoneIn(GUILD_ID)];

/** The players whom a ping of this user or role reaches. All of them have the Racers role. */
export const reachedBy = (id: string): string[] => (id === RACERS.id ? SEATS.map((seat) => seat.id) : [id]);

const TITLES: Record<Locale, string> = { 'en-US': 'Player', 'pt-BR': 'Jogador' };

export const seatPlayers = (): Player[] =>
  SEATS.map((seat, index) => ({ ...seat, seat: index + 1, name: `player${index + 1}` }));

export function findPlayer(players: Player[], key: 'id' | 'name', wanted: string): Player {
  const player = players.find((each) => each[key] === wanted);
  if (!player) throw new Refusal(404, 0, 'There is no such player.');
  return player;
}

/** The player as the bot meets them. Their account is named in their language, since games make names from it. */
export const speaking = ({ id, seat, nick, moderator }: Player, locale: Locale): ChatUser => ({
  id,
  name: `${TITLES[locale].toLowerCase()}${seat}`,
  globalName: `${TITLES[locale]} ${seat}`,
  nick,
  moderator,
  locale,
  guildId: GUILD_ID,
});
