import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIAttachment,
  type APIChatInputApplicationCommandInteraction,
  type APIInteractionDataResolved,
  type APIMessageComponentInteraction,
  type APIRole,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
} from 'discord.js';
import { type Language, languageOf } from '../text/languages.ts';
import { isVisible } from '../text/names.ts';
import { parseCustomId } from './custom-id.ts';

export type Interaction =
  | APIChatInputApplicationCommandInteraction
  | APIApplicationCommandAutocompleteInteraction
  | APIMessageComponentInteraction;

/**
 * Where a request was made. A `guestServer` lacks the app, which the user brought along; a `mutedServer` also
 * makes all its answers private. A `groupChat` is any private conversation other than the one with the bot.
 */
export type Place = 'server' | 'guestServer' | 'mutedServer' | 'directMessage' | 'groupChat';

/** A user given as an option. */
export interface NamedUser {
  readonly userId: string;
  readonly displayName: string;
  readonly kind: 'person' | 'thisBot' | 'otherBot';
}

/** What a user asked for, by slash command, button or menu. */
export interface Request {
  readonly userId: string;
  readonly username: string;
  /** What others see them called here. It is anybody's text, so it needs escaping. */
  readonly displayName: string;
  readonly canManageServer: boolean;
  /** Whether the bot has Embed Links in this channel, which only its own posts need. */
  readonly botCanEmbed: boolean;
  /** Null outside a server. */
  readonly guildId: string | null;
  readonly channelId: string;
  readonly place: Place;
  readonly language: Language;
  readonly applicationId: string;
  readonly shard: number;
  readonly uploadLimit: number;
  readonly command: string;
  /** The subcommand, or the control's action. */
  readonly action: string;
  readonly options: Readonly<Partial<Record<string, string>>>;
  readonly attachment?: Pick<APIAttachment, 'size' | 'url'>;
  readonly namedUser?: NamedUser;
  readonly namedRole?: Pick<APIRole, 'id' | 'mentionable'>;
  /** The rest of a pressed control's id, and the value that was chosen if it is a menu. */
  readonly press?: { readonly owner: string; readonly detail: string; readonly choice?: string };
}

/** A request from a server that has installed the app. */
export type ServerRequest = Request & { readonly guildId: string };

export const isInServer = (request: Request): request is ServerRequest => request.place === 'server';

/**
 * Far past what any option accepts, so a text that is cut here is still refused. Discord allows 6,000 characters,
 * and normalising that many combining marks would hold everybody up.
 */
const LONGEST_OPTION = 500;

type Asked = Pick<
  Request,
  'command' | 'action' | 'options' | 'attachment' | 'namedUser' | 'namedRole' | 'press'
>;

const displayNameOf = (user: APIUser, nick: string | null | undefined): string =>
  [nick, user.global_name].find((name) => name && isVisible(name)) ?? user.username;

function readNamedUser(resolved: APIInteractionDataResolved, botId: string): NamedUser | undefined {
  const [user] = Object.values(resolved.users ?? {});
  if (!user) return undefined;
  const botKind = user.id === botId ? 'thisBot' : 'otherBot';
  const displayName = displayNameOf(user, resolved.members?.[user.id]?.nick);
  return { userId: user.id, displayName, kind: user.bot ? botKind : 'person' };
}

function readAsked(interaction: Interaction): Asked {
  if (interaction.type === InteractionType.MessageComponent) {
    const { data } = interaction;
    const { command, action, owner, detail } = parseCustomId(data.custom_id);
    const choice = 'values' in data ? data.values?.[0] : undefined;
    return { command, action, options: {}, press: { owner, detail, choice } };
  }
  const { name, options = [], resolved = {} } = interaction.data;
  const subcommand = options[0]?.type === ApplicationCommandOptionType.Subcommand ? options[0] : undefined;
  const values = (subcommand ? (subcommand.options ?? []) : options).flatMap((option) =>
    'value' in option ? [[option.name, String(option.value).slice(0, LONGEST_OPTION)] as const] : [],
  );
  return {
    command: name,
    action: subcommand?.name ?? '',
    options: Object.fromEntries(values),
    attachment: Object.values(resolved.attachments ?? {})[0],
    namedUser: readNamedUser(resolved, interaction.application_id),
    namedRole: Object.values(resolved.roles ?? {})[0],
  };
}

const has = (permissions: string | undefined, permission: bigint): boolean =>
  (BigInt(permissions ?? 0) & permission) !== 0n;

function readPlace({ member, context, authorizing_integration_owners: installs }: Interaction): Place {
  if (!member) return context === InteractionContextType.PrivateChannel ? 'groupChat' : 'directMessage';
  if (ApplicationIntegrationType.GuildInstall in installs) return 'server';
  return has(member.permissions, PermissionFlagsBits.UseExternalApps) ? 'guestServer' : 'mutedServer';
}

export function readRequest(interaction: Interaction, shard: number): Request {
  const user = interaction.member?.user ?? interaction.user;
  if (!user) throw new TypeError('An interaction came with no user.');
  return {
    userId: user.id,
    username: user.username,
    displayName: displayNameOf(user, interaction.member?.nick),
    canManageServer: has(interaction.member?.permissions, PermissionFlagsBits.ManageGuild),
    botCanEmbed: has(interaction.app_permissions, PermissionFlagsBits.EmbedLinks),
    guildId: interaction.guild_id ?? null,
    channelId: interaction.channel?.id ?? interaction.channel_id ?? '',
    place: readPlace(interaction),
    language: languageOf(interaction.locale),
    applicationId: interaction.application_id,
    shard,
    uploadLimit: interaction.attachment_size_limit,
    ...readAsked(interaction),
  };
}
