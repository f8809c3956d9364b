import { ApplicationCommandOptionType, ApplicationCommandType, ComponentType } from 'discord.js';
import type { ChatMessage } from './chat-message.ts';
import { type ChatUser, wireMember, wireUser } from './chat-user.ts';
import type { Role } from './roles.ts';
import type { CommandOption, RegisteredCommand } from './schemas.ts';

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly size: number;
  readonly url: string;
}

export type OptionValues = Record<string, string | number | Attachment | ChatUser | Role>;

/** Something that Discord's own client would not have let the user send. */
export class UnsendableError extends Error {}

function typeOf(value: OptionValues[string]): number {
  if (typeof value === 'string') return ApplicationCommandOptionType.String;
  if (typeof value === 'number') return ApplicationCommandOptionType.Integer;
  if ('mentionable' in value) return ApplicationCommandOptionType.Role;
  return 'filename' in value ? ApplicationCommandOptionType.Attachment : ApplicationCommandOptionType.User;
}

function accepts(option: CommandOption, value: OptionValues[string]): boolean {
  const { type, choices, min_value: min = -Infinity, max_value: max = Infinity } = option;
  if (type !== typeOf(value) || choices?.every((choice) => choice.value !== value)) return false;
  return typeof value !== 'number' || (Number.isInteger(value) && value >= min && value <= max);
}

/** The files, roles and users that options name by their ids. */
function resolve({ guildId }: ChatUser, values: OptionValues): object {
  const resolved: Record<'attachments' | 'roles' | 'users' | 'members', Record<string, object>> = {
    attachments: {},
    roles: {},
    users: {},
    members: {},
  };
  for (const value of Object.values(values)) {
    if (typeof value !== 'object') continue;
    if ('filename' in value) resolved.attachments[value.id] = value;
    else if ('mentionable' in value) resolved.roles[value.id] = value;
    else {
      resolved.users[value.id] = wireUser(value);
      const isMember = guildId !== null && (value.bot || value.guildId === guildId);
      if (isMember) resolved.members[value.id] = wireMember(value);
    }
  }
  return resolved;
}

/** The data of a slash command's interaction. `focused` names the option that is being autocompleted. */
export function commandData(
  commands: RegisteredCommand[],
  user: ChatUser,
  path: string,
  values: OptionValues,
  focused?: string,
): object {
  const [name, subcommand] = path.split(' ');
  const command = commands.find((each) => each.name === name);
  const leaf = subcommand ? command?.options?.find((each) => each.name === subcommand) : command;
  const known = leaf?.options ?? [];
  if (!leaf || known.some(({ type }) => type === Number(ApplicationCommandOptionType.Subcommand))) {
    throw new UnsendableError(`/${path} is not a command that ${user.name} has here.`);
  }
  const missing = known.find((option) => option.required && !(option.name in values));
  if (missing && !focused) throw new UnsendableError(`/${path} needs ${missing.name}.`);

  const options = Object.entries(values).map(([key, value]) => {
    const option = known.find((each) => each.name === key);
    if (!option || !accepts(option, value)) {
      throw new UnsendableError(`/${path} does not take that as ${key}.`);
    }
    if (typeof value !== 'object') return { name: key, type: option.type, value, focused: key === focused };
    return { name: key, type: option.type, value: value.id };
  });
  return {
    name,
    type: ApplicationCommandType.ChatInput,
    resolved: resolve(user, values),
    options: subcommand
      ? [{ name: subcommand, type: ApplicationCommandOptionType.Subcommand, options }]
      : options,
  };
}

/** The data of a press, or of a choice in a menu. The control may have left the message, as a slow client's can. */
export function componentData(message: ChatMessage, customId: string, values?: string[]): object {
  const component = message.components
    .flatMap((row) => row.components)
    .find((each) => each.custom_id === customId);
  if (component && 'options' in component) {
    const offered = values?.length === 1 && component.options.some(({ value }) => value === values[0]);
    if (!offered) throw new UnsendableError(`The menu ${customId} does not offer ${JSON.stringify(values)}.`);
  } else if (component && values) {
    throw new UnsendableError(`The button ${customId} takes no values.`);
  }
  return {
    custom_id: customId,
    component_type: values ? ComponentType.StringSelect : ComponentType.Button,
    values,
  };
}
