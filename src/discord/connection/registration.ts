import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import { HostError } from '../../errors.ts';
import type { Settings } from '../../storage/settings.ts';
import type { Definition } from '../command.ts';
import { inviteUrlOf, userInstallUrlOf } from '../links.ts';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;

/** The setting that names the server which holds copies of the commands. */
const REGISTERED_IN = 'registeredGuild';

export interface Registration {
  readonly definitions: Definition[];
  /** The one server to register them in, instead of everywhere. */
  readonly guildId: string | undefined;
  readonly settings: Settings;
}

export interface Application {
  readonly name: string;
  readonly inviteUrl: string;
  /** Adds it to a user's own account, if that is on offer. */
  readonly userInstallUrl: string | undefined;
  /** What the host may want to change in the Developer Portal or the settings. */
  readonly advice: string[];
}

const ENDPOINT_IS_SET =
  "Discord sends this application's commands to its Interactions Endpoint URL, so the bot would hear none. Clear it in the Developer Portal, under General Information.";
const ADVICE = {
  codeGrant:
    'The link cannot add the bot until you turn off Bot > Requires OAuth2 Code Grant in the Developer Portal.',
  userInstall:
    'To let people take it anywhere, tick Installation > User Install in the Developer Portal, and restart.',
  doubled:
    'The commands are also registered globally, so that server lists each twice. Unset DISCORD_GUILD_ID, or develop with a second application.',
};

/** A command is offered wherever the application can be installed, unless its definition says otherwise. */
function forEverywhere(definition: Definition, installs: ApplicationIntegrationType[]): Definition[] {
  const anywhere = installs.includes(UserInstall) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
  const { contexts = anywhere } = definition;
  const serversOnly = contexts.every((context) => context === Guild);
  const { integration_types: wanted = serversOnly ? [GuildInstall] : installs } = definition;
  // Discord refuses the whole list if one command names an install type that the application lacks.
  const offered = wanted.filter((type) => installs.includes(type));
  return offered.length === 0 ? [] : [{ ...definition, contexts, integration_types: offered }];
}

const forOneServer = (definition: Definition): Definition => ({
  ...definition,
  contexts: undefined,
  integration_types: undefined,
});

/** False if the bot is not in that server. */
async function putInServer(rest: REST, id: string, guildId: string, body: Definition[]): Promise<boolean> {
  try {
    await rest.put(Routes.applicationGuildCommands(id, guildId), { body });
    return true;
  } catch (error) {
    if (error instanceof DiscordAPIError && [403, 404].includes(error.status)) return false;
    throw error;
  }
}

/** Registers the commands, everywhere or in one server. It is safe to repeat after a failure at any point. */
export async function register(
  rest: REST,
  { definitions, guildId, settings }: Registration,
): Promise<Application> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (application.interactions_endpoint_url) throw new HostError(ENDPOINT_IS_SET);
  const { id, name, integration_types_config } = application;
  const installs = Object.keys(integration_types_config ?? { [GuildInstall]: {} }).map(Number);
  const inviteUrl = inviteUrlOf(id);
  const advice = application.bot_require_code_grant ? [ADVICE.codeGrant] : [];
  const query = new URLSearchParams({ with_localizations: 'true' });
  const global = (await rest.get(Routes.applicationCommands(id), { query })) as APIApplicationCommand[];

  const formerServer = settings.get(REGISTERED_IN);
  if (formerServer !== undefined && formerServer !== guildId) {
    await putInServer(rest, id, formerServer, []);
    settings.delete(REGISTERED_IN);
  }

  if (guildId !== undefined) {
    if (formerServer !== guildId) settings.set(REGISTERED_IN, guildId);
    if (!(await putInServer(rest, id, guildId, definitions.map(forOneServer))))
      throw new HostError(`DISCORD_GUILD_ID names a server that the bot is not in. Invite it: ${inviteUrl}`);
    if (global.some((command) => definitions.some((own) => own.name === command.name)))
      advice.push(ADVICE.doubled);
    return { name, inviteUrl, userInstallUrl: undefined, advice };
  }

  // An application with Activities has an Entry Point command, which a new list may not leave out.
  const entryPoints = global.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const commands = definitions.flatMap((definition) => forEverywhere(definition, installs));
  await rest.put(Routes.applicationCommands(id), { body: [...commands, ...entryPoints] });
  if (!installs.includes(UserInstall))
    return { name, inviteUrl, userInstallUrl: undefined, advice: [...advice, ADVICE.userInstall] };
  const userInstallUrl = userInstallUrlOf(id);
  return { name, inviteUrl, userInstallUrl, advice };
}
