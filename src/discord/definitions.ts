// The parts of a slash command's definition, each named and described in every language.
import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord.js';
import { LANGUAGES, type Language, type Translations } from '../text/languages.ts';
import type { Command, Definition } from './command.ts';
import type { Label } from './labels.ts';
import type { ServerRequest } from './request.ts';

type Option = APIApplicationCommandBasicOption;
type Labels = Pick<Definition, 'name' | 'description' | 'name_localizations' | 'description_localizations'>;

export interface Definitions<Path> {
  readonly command: (path: Path, ...options: NonNullable<Definition['options']>) => Definition;
  readonly subcommand: (path: Path, ...options: Option[]) => APIApplicationCommandSubcommandOption;
  readonly textOption: (path: Path) => Option;
  readonly autocompleteOption: (path: Path) => Option;
  readonly fileOption: (path: Path) => Option;
  readonly userOption: (path: Path) => Option;
  readonly roleOption: (path: Path) => Option;
  readonly integerOption: (path: Path, least: number, most: number) => Option;
  readonly choiceOption: <Value extends string>(
    path: Path,
    values: readonly Value[],
    nameOf: (value: Value, language: Language) => string,
  ) => Option;
}

function localise(textIn: (language: Language) => string): Record<string, string> {
  const others = LANGUAGES.filter((language) => language !== 'en');
  return Object.fromEntries(others.map((language) => [language, textIn(language)]));
}

export function definitionsFrom<Path extends string>(
  text: Translations<{ commands: Record<Path, Label> }>,
): Definitions<Path> {
  function labelsOf(path: Path): Labels {
    const [name, description] = text.en.commands[path];
    return {
      name,
      description,
      name_localizations: localise((language) => text[language].commands[path][0]),
      description_localizations: localise((language) => text[language].commands[path][1]),
    };
  }
  const { Subcommand, String: Text, Integer, Attachment, User, Role } = ApplicationCommandOptionType;
  return {
    command: (path, ...options) => ({ ...labelsOf(path), options }),
    subcommand: (path, ...options) => ({ ...labelsOf(path), type: Subcommand, options }),
    textOption: (path) => ({ ...labelsOf(path), type: Text }),
    autocompleteOption: (path) => ({ ...labelsOf(path), type: Text, autocomplete: true }),
    fileOption: (path) => ({ ...labelsOf(path), type: Attachment }),
    userOption: (path) => ({ ...labelsOf(path), type: User }),
    roleOption: (path) => ({ ...labelsOf(path), type: Role }),
    integerOption: (path, least, most) => ({
      ...labelsOf(path),
      type: Integer,
      min_value: least,
      max_value: most,
    }),
    choiceOption: (path, values, nameOf) => ({
      ...labelsOf(path),
      type: Text,
      choices: values.map((value) => ({
        value,
        name: nameOf(value, 'en'),
        name_localizations: localise((language) => nameOf(value, language)),
      })),
    }),
  };
}

export function required(option: Option): Option {
  return { ...option, required: true };
}

/** Offers a command only in the servers that have installed the app. The gate lets no other request reach it. */
export function forServers(command: Command<ServerRequest>): Command {
  const contexts = [InteractionContextType.Guild];
  const installs = [ApplicationIntegrationType.GuildInstall];
  return { ...command, definition: { ...command.definition, contexts, integration_types: installs } };
}

export const isForServers = ({ contexts }: Definition): boolean =>
  contexts?.every((context) => context === InteractionContextType.Guild) ?? false;

/** What a user types to begin with a command: its name, and its first subcommand's if it has any. */
export function firstUsage(definition: Definition, language: Language): string {
  const first = definition.options?.[0];
  const parts = first?.type === ApplicationCommandOptionType.Subcommand ? [definition, first] : [definition];
  const nameOf = ({ name, name_localizations: names }: Labels): string =>
    (language === 'en' ? undefined : names?.[language]) ?? name;
  return `/${parts.map(nameOf).join(' ')}`;
}

/** What a user sent, if it is one of the values on offer. */
export function oneOf<Value extends string>(
  values: readonly Value[],
  sent: string | undefined,
): Value | undefined {
  return values.find((value) => value === sent);
}
