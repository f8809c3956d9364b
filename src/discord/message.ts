import {
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  type MessageFlags,
} from 'discord.js';
import { type CustomId, writeCustomId } from './custom-id.ts';

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  danger: ButtonStyle.Danger,
} as const;

export interface Button {
  readonly id: CustomId;
  readonly label: string;
  readonly emoji?: string;
  readonly style?: keyof typeof STYLES;
  readonly disabled?: boolean;
}

export interface MenuOption {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly emoji?: string;
  readonly selected?: boolean;
}

export interface Menu {
  readonly id: CustomId;
  readonly placeholder?: string;
  readonly options: readonly MenuOption[];
  readonly disabled?: boolean;
}

/** Up to five buttons, or one menu. */
export type Row = readonly Button[] | Menu;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

export interface Picture {
  /** Its alternative text, in the message's language. */
  readonly description: string;
  /** Gives a PNG. */
  readonly draw: () => Buffer;
  /** Its game cannot be played without what it shows, so where it cannot be sent, the card has its description. */
  readonly isEssential?: boolean;
}

export interface Message {
  readonly content?: string;
  /** A name that a user typed goes in an embed's author, where no markdown works. */
  readonly embeds?: APIEmbed[];
  readonly rows?: readonly Row[];
  readonly files?: Upload[];
  /** The first embed's image. Every figure is in the text too, so the message can go without it. */
  readonly picture?: Picture;
  /** The users and the roles that a mention in the content notifies. */
  readonly pings?: string[];
  readonly rolePings?: string[];
}

const toEmoji = (name: string | undefined): { name: string } | undefined =>
  name === undefined ? undefined : { name };

function toComponents(row: Row): APIComponentInMessageActionRow[] {
  if (!('options' in row)) {
    return row.map(({ id, label, emoji, style = 'plain', disabled }) => ({
      type: ComponentType.Button,
      custom_id: writeCustomId(id),
      label,
      emoji: toEmoji(emoji),
      style: STYLES[style],
      disabled,
    }));
  }
  const { id, placeholder, disabled } = row;
  const options = row.options.map(({ emoji, selected, ...option }) => ({
    ...option,
    emoji: toEmoji(emoji),
    default: selected,
  }));
  return [{ type: ComponentType.StringSelect, custom_id: writeCustomId(id), placeholder, options, disabled }];
}

/** Every part is always sent, because an edit keeps whatever it leaves out, old pictures included. */
export function toBody(message: Message, flags?: MessageFlags): APIInteractionResponseCallbackData {
  const { content = '', embeds = [], rows = [], files = [], pings, rolePings } = message;
  return {
    content,
    embeds,
    components: rows.map((row) => ({ type: ComponentType.ActionRow, components: toComponents(row) })),
    attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
    allowed_mentions: { parse: [], users: pings, roles: rolePings },
    flags,
  };
}
