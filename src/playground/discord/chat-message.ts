import { MessageFlags, SnowflakeUtil } from 'discord.js';
import { Refusal } from './refusal.ts';
import { type Embed, type MessageBody, textsOf, UPLOAD_LIMIT } from './schemas.ts';

export const snowflake = (): string => String(SnowflakeUtil.generate());

export interface ChatFile {
  readonly id: string;
  readonly name: string;
  readonly data: Buffer;
}

export interface ChatUser {
  readonly id: string;
  readonly name: string;
  readonly locale: string;
  /** Null in a direct message. */
  readonly guildId: string | null;
}

/** A message from the bot, as it stands now. */
export class ChatMessage {
  readonly id = snowflake();
  /** Who it answers, and the slash command that they ran, if any. */
  readonly user: ChatUser;
  readonly command: string | undefined;
  /** Fixed by the request that creates the message. */
  readonly ephemeral: boolean;
  content = '';
  embeds: Embed[] = [];
  components: NonNullable<MessageBody['components']> = [];
  files: ChatFile[] = [];
  /** Whether a mention in its last write would have notified anyone. */
  pings = false;
  /** How often it has been written. A deferred answer starts at 0. */
  revision = 0;
  deleted = false;

  constructor(user: ChatUser, command: string | undefined, flags = 0) {
    this.user = user;
    this.command = command;
    this.ephemeral = (flags & MessageFlags.Ephemeral) !== 0;
  }

  get text(): string {
    return [this.content, ...this.embeds.flatMap(textsOf)].join('\n').trim();
  }

  /** Whatever the body leaves out is kept. */
  write(body: MessageBody, uploads: ChatFile[]): void {
    if (this.deleted) throw new Refusal(404, 10008, 'Unknown Message');
    const { content = this.content, embeds = this.embeds, components = this.components, attachments } = body;
    const kept = this.files.filter((file) => attachments?.some(({ id }) => id === file.id) ?? true);
    const files = [...kept, ...uploads];
    if (uploads.some(({ data }) => data.length > UPLOAD_LIMIT)) {
      throw new Refusal(413, 40005, 'Request entity too large');
    }
    if (!content.trim() && embeds.length + components.length + files.length === 0) {
      throw new Refusal(400, 50006, 'Cannot send an empty message');
    }
    for (const { image } of embeds) {
      if (image && !files.some(({ name }) => image.url === `attachment://${name}`)) {
        throw Refusal.invalid(`${image.url} is not attached`);
      }
    }
    Object.assign(this, { content, embeds, components, files });
    this.pings = body.allowed_mentions?.parse?.length !== 0;
    this.revision++;
  }
}
