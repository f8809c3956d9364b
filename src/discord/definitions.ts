// The parts of a slash command's definition, each named and described in both languages.
import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
} from 'discord.js';
import type { CommandPath } from '../text/en/commands.ts';
import { en, ptBR, type Text } from '../text/index.ts';
import { commandNames } from '../text/pt-BR/commands.ts';
import type { Definition } from './command.ts';

type Option = APIApplicationCommandBasicOption;
type Labels = Pick<Definition, 'name' | 'description' | 'name_localizations' | 'description_localizations'>;

function labels(path: CommandPath): Labels {
  return {
    name: path.slice(path.lastIndexOf(' ') + 1),
    description: en.commands[path],
    name_localizations: { 'pt-BR': commandNames[path] },
    description_localizations: { 'pt-BR': ptBR.commands[path] },
  };
}

export function command(path: CommandPath, ...options: NonNullable<Definition['options']>): Definition {
  return { ...labels(path), options };
}

export function subcommand(path: CommandPath, ...options: Option[]): APIApplicationCommandSubcommandOption {
  return { ...labels(path), type: ApplicationCommandOptionType.Subcommand, options };
}

export function typed(path: CommandPath): Option {
  return { ...labels(path), type: ApplicationCommandOptionType.String };
}

export function suggested(path: CommandPath): Option {
  return { ...labels(path), type: ApplicationCommandOptionType.String, autocomplete: true };
}

export function file(path: CommandPath): Option {
  return { ...labels(path), type: ApplicationCommandOptionType.Attachment };
}

export function choice<Value extends string>(
  path: CommandPath,
  values: readonly Value[],
  names: (text: Text) => Record<Value, string>,
): Option {
  const choices = values.map((value) => ({
    value,
    name: names(en)[value],
    name_localizations: { 'pt-BR': names(ptBR)[value] },
  }));
  return { ...labels(path), type: ApplicationCommandOptionType.String, choices };
}

export function required(option: Option): Option {
  return { ...option, required: true };
}

/** What a user sent, if it is one of the values on offer. */
export function oneOf<Value extends string>(
  values: readonly Value[],
  sent: string | undefined,
): Value | undefined {
  return values.find((value) => value === sent);
}
