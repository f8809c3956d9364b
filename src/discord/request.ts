import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIAttachment,
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  ApplicationCommandOptionType,
  InteractionType,
} from 'discord.js';
import { parseCustomId } from './custom-id.ts';

export type Interaction =
  | APIChatInputApplicationCommandInteraction
  | APIApplicationCommandAutocompleteInteraction
  | APIMessageComponentInteraction;

/** What a user asked for, by slash command or by button. */
export interface Request {
  readonly userId: string;
  readonly username: string;
  /** Null outside a server. */
  readonly guildId: string | null;
  readonly locale: string;
  readonly shard: number;
  readonly uploadLimit: number;
  readonly command: string;
  /** The subcommand, or the button's action. */
  readonly action: string;
  readonly options: Readonly<Partial<Record<string, string>>>;
  readonly attachment?: Pick<APIAttachment, 'size' | 'url'>;
  readonly button?: { readonly owner: string; readonly detail: string };
}

type Asked = Pick<Request, 'command' | 'action' | 'options' | 'attachment' | 'button'>;

function readAsked(interaction: Interaction): Asked {
  if (interaction.type === InteractionType.MessageComponent) {
    const { command, action, ...button } = parseCustomId(interaction.data.custom_id);
    return { command, action, options: {}, button };
  }
  const { name, options = [], resolved } = interaction.data;
  const subcommand = options[0]?.type === ApplicationCommandOptionType.Subcommand ? options[0] : undefined;
  const values = (subcommand ? (subcommand.options ?? []) : options).flatMap((option) =>
    'value' in option ? [[option.name, String(option.value)] as const] : [],
  );
  return {
    command: name,
    action: subcommand?.name ?? '',
    options: Object.fromEntries(values),
    attachment: Object.values(resolved?.attachments ?? {})[0],
  };
}

export function readRequest(interaction: Interaction, shard: number): Request {
  const user = interaction.member?.user ?? interaction.user;
  if (!user) throw new TypeError('An interaction came with no user.');
  return {
    userId: user.id,
    username: user.username,
    guildId: interaction.guild_id ?? null,
    locale: interaction.locale,
    shard,
    uploadLimit: interaction.attachment_size_limit,
    ...readAsked(interaction),
  };
}
