import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Message } from './message.ts';
import type { Request } from './request.ts';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** How a write to Discord ended. A `failed` one may still have landed; a `refused` one never will. */
export interface Outcome {
  readonly status: 'delivered' | 'failed' | 'refused' | 'limited';
  /** How long until another may be sent: after a rate limit, or the last write before one. */
  readonly waitMs?: number;
  /** Discord's own number for what was wrong. */
  readonly code?: number;
  /** Discord would not take it in public, so it went to its user alone. */
  readonly madePrivate?: boolean;
}

export type Edit = (message: Message) => Promise<Outcome>;
/** Sends a public message after an answer, for as long as that answer's token lasts. */
export type FollowUp = (message: Message) => Promise<Outcome>;

/** A new message, for all or for the user alone. */
export interface Post {
  readonly kind: 'public' | 'private';
  readonly message: Message;
}

export interface Reply {
  /** An `update` changes the message whose control was pressed. */
  readonly kind: Post['kind'] | 'update';
  readonly message: Message;
  /** Sent once the reply has been delivered. */
  readonly followUp?: Post;
  /** Told how the reply fares, and how to edit its message or follow it up once it is delivered. */
  readonly watch?: (outcome: Promise<Outcome>, edit: Edit, followUp: FollowUp) => void;
}

/** For work that may outlast Discord's three seconds. It must yield as it goes, and take no turn in a game. */
export interface SlowReply {
  readonly kind: Reply['kind'];
  readonly work: () => Promise<Message[]>;
  /** It goes ahead however many other users' jobs are running. */
  readonly urgent?: boolean;
}

export type Answer = Reply | SlowReply;

export const MAX_SUGGESTIONS = 25;

export interface Command<Asked extends Request = Request> {
  readonly definition: Definition;
  /** The actions of the controls that only edit their own card. These presses are free of the rate limit. */
  readonly cardActions?: readonly string[];
  /** Whether such a press will post a new message after all, and so is not free. */
  reposts?(request: Request): boolean;
  /** Even a user who is banned in a server may use it there. */
  readonly openToAll?: boolean;
  /** Handles its subcommands and its controls. Being synchronous, no two actions can ever interleave. */
  run(request: Asked): Answer;
  /** What its Details button shows, in the reader's language. It changes nothing, and gives away no secret. */
  details?(request: Asked): Message | (SlowReply & { readonly kind: 'private' });
  /** The card whose menu was used, as it stands. A refused choice stays selected until that card is drawn again. */
  readonly redraw?: (request: Request) => Message | undefined;
  suggest?(request: Request): string[];
}
