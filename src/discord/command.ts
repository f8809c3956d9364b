import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Message } from './message.ts';
import type { Request } from './request.ts';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** How a write to Discord ended. A `failed` one may still have landed; a `refused` one never will. */
export interface Outcome {
  readonly status: 'delivered' | 'failed' | 'refused' | 'limited';
  /** How long until another may be sent: after a rate limit, or the last write before one. */
  readonly waitMs?: number;
}

export type Edit = (message: Message) => Promise<Outcome>;

export interface Reply {
  /** A new message for all or for the user alone, or a change to the one whose button was pressed. */
  readonly kind: 'public' | 'private' | 'update';
  readonly message: Message;
  /** Told how the reply fares, and how to edit its message once it is delivered. */
  readonly watch?: (outcome: Promise<Outcome>, edit: Edit) => void;
}

/** For work that may outlast Discord's three seconds. It must change no game. */
export interface SlowReply {
  readonly kind: 'public' | 'private';
  readonly work: () => Promise<Message[]>;
}

export type Answer = Reply | SlowReply;

export const MAX_SUGGESTIONS = 25;

export interface Command {
  readonly definition: Definition;
  /** Handles its subcommands and its buttons. Being synchronous, no two actions can ever interleave. */
  run(request: Request): Answer;
  suggest?(request: Request): string[];
}
