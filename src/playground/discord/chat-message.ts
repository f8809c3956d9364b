import { MessageFlags, SnowflakeUtil } from 'discord.js';
import { type ChatUser, channelOf } from './chat-user.ts';
import { standInTime } from './clock.ts';
import { Refusal } from './refusal.ts';
import { STAFF } from './roles.ts';
import { type Cause, type Embed, type MessageBody, textsOf, UPLOAD_LIMIT } from './schemas.ts';

export const snowflake = (): string => String(SnowflakeUtil.generate({ timestamp: standInTime() }));

export interface ChatFile {
  readonly id: string;
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

/** Without `allowed_mentions`, a post may ping anyone, and an answer may ping users only. */
function pingedBy({ content = '', allowed_mentions: allowed }: MessageBody, cause: Cause): string[] {
  const byDefault = cause === 'post' ? ['users', 'roles', 'everyone'] : ['users'];
  const { parse = [], users = [], roles = [] } = allowed ?? { parse: byDefault };
  const mentioned = (pattern: RegExp): string[] => [...new Set(content.match(pattern))];
  return [
    ...mentioned(/(?<=(?<!\\)<@!?)\d+(?=>)/g).filter((id) => parse.includes('users') || users.includes(id)),
    ...mentioned(/(?<=(?<!\\)<@&)\d+(?=>)/g).filter(
      (id) => id !== STAFF.id && (parse.includes('roles') || roles.includes(id)),
    ),
    ...(parse.includes('everyone') && /@(everyone|here)/.test(content) ? ['everyone'] : []),
  ];
}

/** A message from the bot, as it stands now. */
export class ChatMessage {
  readonly id = snowflake();
  readonly sentAt = Date.now();
  /** The user whom it answers. For a post, this is the bot. */
  readonly user: ChatUser;
  readonly cause: Cause;
  /** The slash command that it answers, if any. */
  readonly command: string | undefined;
  /** Fixed by the request that creates the message. */
  readonly ephemeral: boolean;
  content = '';
  embeds: Embed[] = [];
  components: NonNullable<MessageBody['components']> = [];
  files: ChatFile[] = [];
  /** The ids of the users and roles that it pinged. An edit pings nobody, and so neither does a deferred answer. */
  pings: string[] = [];
  /** How often it has been written. A deferred answer starts at 0. */
  revision = 0;
  deleted = false;

  constructor(user: ChatUser, command: string | undefined, flags = 0, cause: Cause = 'command') {
    this.cause = cause;
    this.user = user;
    this.command = command;
    this.ephemeral = user.install === 'userPrivate' || (flags & MessageFlags.Ephemeral) !== 0;
  }

  get channelId(): string {
    return channelOf(this.user);
  }

  get text(): string {
    return [this.content, ...this.embeds.flatMap(textsOf)].join('\n').trim();
  }

  /** The first write, unless the answer was deferred. */
  post(body: MessageBody, uploads: ChatFile[]): void {
    this.write(body, uploads);
    this.pings = pingedBy(body, this.cause).filter((id) => !this.ephemeral || id === this.user.id);
  }

  /** Whatever the body leaves out is kept. */
  write(body: MessageBody, uploads: ChatFile[]): void {
    if (this.deleted) throw new Refusal(404, 10008, 'Unknown Message');
    const { content = this.content, embeds = this.embeds, components = this.components, attachments } = body;
    const kept = this.files.filter((file) => attachments?.some(({ id }) => id === file.id) ?? true);
    const described = uploads.map((file, index) => ({
      ...file,
      description: attachments?.find(({ id }) => id === String(index))?.description,
    }));
    const files = [...kept, ...described];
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
    this.revision++;
  }
}
