import { ApplicationCommandOptionType, ApplicationCommandType } from 'discord.js';
import type { RegisteredCommand } from './schemas.ts';

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly size: number;
  readonly url: string;
}

/** Something that Discord's own client would not have let the user send. */
export class UnsendableError extends Error {}

/** The data of a slash command's interaction. `focused` names the option that is being autocompleted. */
export function commandData(
  commands: RegisteredCommand[],
  path: string,
  values: Record<string, string | Attachment>,
  focused?: string,
): object {
  const [name, subcommand] = path.split(' ');
  const command = commands.find((each) => each.name === name);
  const leaf = subcommand ? command?.options?.find((each) => each.name === subcommand) : command;
  const known = leaf?.options ?? [];
  if (!leaf || known.some(({ type }) => type === Number(ApplicationCommandOptionType.Subcommand))) {
    throw new UnsendableError(`/${path} is not a command.`);
  }
  const missing = known.find((option) => option.required && !(option.name in values));
  if (missing && !focused) throw new UnsendableError(`/${path} needs ${missing.name}.`);

  const attachments: Record<string, Attachment> = {};
  const options = Object.entries(values).map(([key, value]) => {
    const option = known.find((each) => each.name === key);
    if (!option || option.choices?.every((choice) => choice.value !== value)) {
      throw new UnsendableError(`/${path} does not take that as ${key}.`);
    }
    if (typeof value === 'string') return { name: key, type: option.type, value, focused: key === focused };
    attachments[value.id] = value;
    return { name: key, type: option.type, value: value.id };
  });
  return {
    name,
    type: ApplicationCommandType.ChatInput,
    resolved: { attachments },
    options: subcommand
      ? [{ name: subcommand, type: ApplicationCommandOptionType.Subcommand, options }]
      : options,
  };
}
