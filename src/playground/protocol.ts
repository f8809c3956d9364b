// What the page and its server say to each other. The page imports these types too, so none may need Node.
import type { Embed, MessageBody, RegisteredCommand } from './discord/schemas.ts';

export type Locale = 'en-US' | 'pt-BR';

export interface Player {
  readonly id: string;
  readonly name: string;
}

export interface ShownMessage {
  readonly id: string;
  readonly sentAt: number;
  /** Who it answers, and the slash command that they ran, if any. */
  readonly userId: string;
  readonly command?: string;
  readonly ephemeral: boolean;
  readonly thinking: boolean;
  readonly content: string;
  readonly embeds: Embed[];
  readonly components: NonNullable<MessageBody['components']>;
  readonly downloads: { name: string; size: number; url: string }[];
}

export interface Setup {
  readonly botName: string;
  readonly players: readonly Player[];
  readonly commands: RegisteredCommand[];
  readonly dataDir: string;
  readonly uploadLimit: number;
}

/** Every stream opens with a snapshot, so a page that reconnects has missed nothing. */
export type ChatEvent =
  | { type: 'snapshot'; setup: Setup; messages: ShownMessage[] }
  | { type: 'message'; message: ShownMessage }
  | { type: 'forget'; id: string };

export type OptionValue = string | { name: string; base64: string };

export type Action =
  | { type: 'command'; path: string; values: Record<string, OptionValue> }
  | { type: 'autocomplete'; path: string; option: string; typed: string }
  | { type: 'press'; messageId: string; customId: string };

export interface Outcome {
  readonly answered: boolean;
  readonly choices: { name: string; value: string }[];
}
