import { ApplicationIntegrationType, InteractionContextType, PermissionFlagsBits } from 'discord.js';

export const DEFAULT_CHANNEL = '100000000000000100';

/** Someone on Discord, and the place where they are acting. */
export interface ChatUser {
  readonly id: string;
  readonly name: string;
  readonly globalName?: string;
  /** Their nickname in this server. */
  readonly nick?: string;
  readonly locale: string;
  /** Null outside a server: in a direct message with the bot, or in a group chat. */
  readonly guildId: string | null;
  readonly groupChat?: boolean;
  readonly channelId?: string;
  /** Whether they have the Manage Server permission. */
  readonly moderator?: boolean;
  readonly bot?: boolean;
  /** Whether the bot lacks the Embed Links permission in their channel. */
  readonly botCannotEmbed?: boolean;
  /**
   * Where the app is installed: on the server (the default), or on their own account while they are in a
   * server that lacks it. With `userPrivate` they also lack Use External Apps, so every answer is private.
   */
  readonly install?: 'server' | 'user' | 'userPrivate';
}

export const channelOf = (user: ChatUser): string => user.channelId ?? DEFAULT_CHANNEL;

export function contextOf({ guildId, groupChat }: ChatUser): InteractionContextType {
  if (groupChat) return InteractionContextType.PrivateChannel;
  return guildId === null ? InteractionContextType.BotDM : InteractionContextType.Guild;
}

export function installOf({ install = 'server', groupChat }: ChatUser): ApplicationIntegrationType {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return install === 'server' && !groupChat ? GuildInstall : UserInstall;
}

export function wireUser({ id, name, globalName, bot }: ChatUser): object {
  return { id, username: name, global_name: globalName ?? null, discriminator: '0', avatar: null, bot };
}

export function wireMember({ nick, moderator, install }: ChatUser): object {
  const { ViewChannel, SendMessages, UseApplicationCommands, UseExternalApps, ManageGuild } =
    PermissionFlagsBits;
  let permissions = ViewChannel | SendMessages | UseApplicationCommands;
  if (install !== 'userPrivate') permissions |= UseExternalApps;
  if (moderator) permissions |= ManageGuild;
  return { nick: nick ?? null, roles: [], permissions: String(permissions) };
}

function botPermissions({ botCannotEmbed }: ChatUser): string {
  const { ViewChannel, SendMessages, AttachFiles, EmbedLinks } = PermissionFlagsBits;
  return String(ViewChannel | SendMessages | AttachFiles | (botCannotEmbed ? 0n : EmbedLinks));
}

/** The fields of an interaction that say who acted, and where. */
export function wireOrigin(user: ChatUser): object {
  const context = contextOf(user);
  const install = installOf(user);
  const owner = install === ApplicationIntegrationType.UserInstall ? user.id : (user.guildId ?? '0');
  return {
    ...(context === InteractionContextType.Guild
      ? {
          guild_id: user.guildId,
          guild_locale: 'en-US',
          member: { ...wireMember(user), user: wireUser(user) },
        }
      : { user: wireUser(user) }),
    channel_id: channelOf(user),
    app_permissions: botPermissions(user),
    context,
    locale: user.locale,
    authorizing_integration_owners: { [install]: owner },
  };
}
