// What a game is handed, and what it declares in return. The rest of the bot knows a game by nothing else.
import type { Dice } from '../dice.ts';
import type { DiscordClock } from '../discord/discord-clock.ts';
import type { Button, Message, Picture } from '../discord/message.ts';
import type { Source } from '../discord/uploads.ts';
import type { WriteStats } from '../discord/write-stats.ts';
import type { Logger } from '../logger.ts';
import type { Database } from '../storage/database.ts';
import type { Settings } from '../storage/settings.ts';
import type { Language } from '../text/languages.ts';
import type { Board, Player } from './boards/board.ts';
import type { Results } from './boards/results.ts';
import type { Scores } from './boards/scores.ts';
import type { DisabledGames } from './disabled-games.ts';
import type { Downtime } from './downtime.ts';
import type { Home, Homes } from './home/homes.ts';
import type { HomePost, Posts } from './home/posts.ts';
import type { Members } from './members/members.ts';
import type { ErasedToday } from './privacy/erased-today.ts';
import type { Trophy } from './profile/trophies.ts';

/** The backups that the bot makes by itself. */
export interface BackupService {
  /** It is 0 if none are made. */
  readonly daysKept: number;
  latestDay(): string | undefined;
  /** They are numbered from 1, in the order of making. It is 0 if there are none. */
  newestNumber(): number;
  /** Has a bot that starts on any of them, up to this number, erase the user first. */
  markErased(userId: string, newestNumber: number): void;
  /** It yields after each piece of its work. */
  makeDailyIfDue(database: Database): Generator<void, void>;
}

export interface Services {
  readonly backups: BackupService;
  readonly database: Database;
  readonly dataDir: string;
  readonly dice: Dice;
  readonly logger: Logger;
  /** The time between the ticks of a game that has a clock. */
  readonly tickMs: number;
  readonly results: Results;
  readonly scores: Scores;
  readonly members: Members;
  readonly disabledGames: DisabledGames;
  readonly downtime: Downtime;
  readonly homes: Homes;
  readonly posts: Posts;
  readonly erasedToday: ErasedToday;
  readonly settings: Settings;
  readonly discordClock: DiscordClock;
  readonly writeStats: WriteStats;
}

/** The services, and every game under the name of its command. */
export interface Community extends Services {
  readonly games: Readonly<Record<string, Game>>;
}

export interface HelpButton extends Button {
  readonly serversOnly?: boolean;
  /** It stands on its own page alone, because the overview has no room for it. */
  readonly skipsOverview?: boolean;
}

/** A page of exact rules, short enough to fit a phone. */
export interface HelpPage {
  readonly emoji: string;
  readonly title: string;
  /** One short sentence, for the overview. */
  readonly summary: string;
  readonly rules: readonly string[];
  /** It comes before all the other pages, as the one to try first. */
  readonly leads?: boolean;
  /** Each starts the game, or a variant of it. */
  readonly buttons: readonly HelpButton[];
}

export interface HelpEntry extends HelpPage {
  readonly colour: number;
  /** For a game whose rules do not fit on one page. */
  readonly morePages?: readonly HelpPage[];
  /** Offered only in servers that have installed the app. */
  readonly serversOnly?: boolean;
}

/** How much a game holds about a user, for the question that comes before an erasure. */
export interface Holdings {
  readonly savedGames: number;
  /** Whatever else there is, each with its line in the question. */
  readonly others?: readonly { readonly count: number; readonly line: string }[];
}

/** A game answers for its own sessions and tables. Scores, trophies and names are the community's. */
export interface PersonalData {
  count(userId: string, language: Language): Holdings;
  /** The game's keys in the export's JSON. They must give away no secret. A long list is a `PagedList`. */
  export(userId: string): Record<string, unknown>;
  /** What goes with the JSON. */
  files?(userId: string): Source[];
  /** Ends the user's games and takes their id out of every session. It runs in the erasure's transaction. */
  erase(userId: string): void;
  /**
   * Does whatever `erase` had to leave undone in files, and says if it sets one aside for the host instead. It is called
   * again if it throws.
   */
  finishErasure?(userId: string, onSetAside: () => void): Promise<void>;
}

/** What fills a home channel. One game declares it. */
export interface HomeEvents {
  welcomePicture(language: Language): Picture;
  /** The servers that may have a morning's post today. There are none until all of yesterday's results are recorded. */
  serversWithNews(): string[];
  /** Undefined if there is nothing to tell after all. `otherLines` are what the other games have to add. */
  morningPost(guildId: string, language: Language, otherLines: string[]): Message | undefined;
  /**
   * Opens a game for everyone. When it is over, the game tells `homes.noteNight`. A restart can ask again for the same
   * `occasion`, which must give the same game.
   */
  gameNight(guildId: string, home: Home, occasion: string): HomePost;
}

export interface Game {
  help(language: Language): HelpEntry;
  readonly boards: readonly Board[];
  readonly trophies: readonly Trophy[];
  /** Whatever a profile should say beyond the boards: of one server or, with none, of everywhere. */
  profileLines?(player: Player, language: Language): string[];
  /** One line for a server's morning post, if the game has news there. `since` is the time of the post before. */
  morningLine?(guildId: string, since: number, language: Language): string | undefined;
  readonly homeEvents?: HomeEvents;
  readonly personalData: PersonalData;
  /** What to tell a player whose request ended in one of this game's errors. Undefined for any other error. */
  explain?(error: unknown, language: Language): string | undefined;
  /** What a ban is about to end for good, if anything, as a sentence for the moderator. */
  lostToBan?(player: Player, language: Language): string | undefined;
  /** Ends what a user shares with others in the server that has banned them. It runs in the ban's transaction. */
  playerBanned?(player: Player): void;
  /** Stops the game's clocks in a server that is turning it off. It runs in that transaction, while the game is on. */
  turningOff?(guildId: string): void;
  /** Presses from this shard cannot arrive until it is back. */
  gatewayDropped?(shard: number): void;
  /** Saves whatever is only in memory, before the database closes. */
  stop?(): Promise<void>;
}
