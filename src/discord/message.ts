import {
  type APIEmbed,
  type APIInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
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

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export interface Message {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly rows?: readonly (readonly Button[])[];
  readonly files?: Upload[];
}

/** Every part is always sent, because an edit keeps whatever it leaves out, old pictures included. */
export function toBody(message: Message): APIInteractionResponseCallbackData {
  const { content = '', embeds = [], rows = [], files = [] } = message;
  return {
    content,
    embeds,
    components: rows.map((row) => ({
      type: ComponentType.ActionRow,
      components: row.map(({ id, label, emoji, style = 'plain', disabled }) => ({
        type: ComponentType.Button,
        custom_id: writeCustomId(id),
        label,
        emoji: emoji === undefined ? undefined : { name: emoji },
        style: STYLES[style],
        disabled,
      })),
    })),
    attachments: files.map(({ name }, id) => ({ id: String(id), filename: name })),
    allowed_mentions: { parse: [] },
  };
}
