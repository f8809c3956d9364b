// What the page and its server say to each other. The page imports these types too, so none may need Node.
import type { Role } from './discord/roles.ts';
import type { Cause, Embed, MessageBody, RegisteredCommand } from './discord/schemas.ts';

export type Locale = 'en-US' | 'pt-BR';

export interface Player {
  readonly id: string;
  /** The player's number, from 1. */
  readonly seat: number;
  /** The name that stands for the player in the server's routes. */
  readonly name: string;
  readonly moderator: boolean;
  nick?: string;
}

/** Its size comes with it, so that the page need not shift when it is drawn. */
export interface Picture {
  readonly url: string;
  readonly width: number;
  readonly height: number;
  readonly alt?: string;
}

export type ShownEmbed = Omit<Embed, 'image'> & { image?: Picture };

export interface ShownMessage {
  readonly id: string;
  readonly sentAt: number;
  /** Who it answers, and the slash command that they ran, if any. */
  readonly userId: string;
  readonly cause: Cause;
  readonly command?: string;
  readonly ephemeral: boolean;
  readonly pings: string[];
  readonly thinking: boolean;
  readonly content: string;
  readonly embeds: ShownEmbed[];
  readonly components: NonNullable<MessageBody['components']>;
  readonly downloads: { name: string; size: number; url: string }[];
}

export interface Setup {
  readonly botId: string;
  readonly botName: string;
  players: readonly Player[];
  readonly roles: readonly Role[];
  readonly channelId: string;
  /** The commands that this player is offered. */
  readonly commands: RegisteredCommand[];
  readonly dataDir: string;
  readonly uploadLimit: number;
  readonly nickLength: number;
}

/** Every stream opens with a snapshot, so a page that reconnects has missed nothing. */
export type ChatEvent =
  | { type: 'snapshot'; setup: Setup; messages: ShownMessage[] }
  | { type: 'message'; message: ShownMessage }
  | { type: 'players'; players: Player[] }
  | { type: 'forget'; id: string };

export type OptionValue = string | number | { name: string; base64: string } | { userId: string } | Role;

export type Action =
  | { type: 'command'; path: string; values: Record<string, OptionValue> }
  | { type: 'autocomplete'; path: string; option: string; typed: string }
  | { type: 'press'; messageId: string; customId: string; values?: string[] }
  | { type: 'dismiss'; messageId: string }
  | { type: 'nick'; nick: string };

export interface Submission {
  readonly locale: Locale;
  readonly action: Action;
}

export interface Outcome {
  readonly answered: boolean;
  readonly refused: boolean;
  readonly choices: { name: string; value: string }[];
}
