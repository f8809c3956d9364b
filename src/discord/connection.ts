import {
  type APIApplication,
  ApplicationIntegrationType,
  Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  InteractionContextType,
  Options,
  Routes,
} from 'discord.js';
import { HostError, hasCode, messageOf } from '../errors.ts';
import type { Logger } from '../logger.ts';
import type { Definition } from './command.ts';
import type { Interaction } from './request.ts';

export interface Listeners {
  interaction(interaction: Interaction, shard: number): Promise<void>;
  /** Presses from this shard cannot arrive until it is back. */
  dropped(shard: number): void;
  /** Discord has closed the gateway for good. */
  fatal(error: HostError): void;
}

export interface Application {
  readonly name: string;
  readonly inviteUrl: string;
  readonly userInstalls: boolean;
}

const TOKEN_REJECTED =
  'DISCORD_TOKEN was rejected by Discord. Copy a new one from the Developer Portal, under Bot > Reset Token.';

/** The gateway, and the routes that need the bot's own token. */
export class Connection {
  readonly #client: Client;
  readonly #token: string;

  constructor(token: string, api: string, logger: Logger, listeners: Listeners) {
    this.#token = token;
    this.#client = new Client({
      intents: [],
      shards: 'auto',
      rest: { api },
      // Nothing is ever read from these caches, which would otherwise keep everyone who plays.
      makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
    });
    // The raw event comes at once. The client's own waits until every shard is ready, which can take minutes.
    this.#client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: Interaction, shard: number) => {
      listeners.interaction(interaction, shard).catch((err: unknown) => {
        logger.error({ err }, 'An interaction could not be read');
      });
    });
    this.#client
      .on(Events.ShardReconnecting, (shard) => {
        logger.warn({ shard }, 'The gateway dropped; reconnecting');
        listeners.dropped(shard);
      })
      .on(Events.ShardResume, (shard) => logger.info({ shard }, 'The gateway is back'))
      .on(Events.ShardError, (err, shard) => logger.warn({ err, shard }, 'The gateway failed'))
      .on(Events.Error, (err) => logger.error({ err }, 'The client failed'))
      .on(Events.ShardDisconnect, ({ code }) => {
        const rejected = code === Number(GatewayCloseCodes.AuthenticationFailed);
        listeners.fatal(
          new HostError(rejected ? TOKEN_REJECTED : `Discord closed the gateway with ${code}.`),
        );
      });
  }

  /** Logs in and registers the commands: everywhere, or in one server. */
  async open(definitions: Definition[], guildId: string | undefined): Promise<Application> {
    try {
      await this.#client.login(this.#token);
      return await this.#register(definitions, guildId);
    } catch (error) {
      if (error instanceof HostError) throw error;
      const status = error instanceof DiscordAPIError ? error.status : undefined;
      if (status === 401 || hasCode(error, DiscordjsErrorCodes.TokenInvalid))
        throw new HostError(TOKEN_REJECTED);
      const cause = messageOf(error).replaceAll('\n', ' ');
      throw new HostError(`Could not log in and register (${cause}). Check the network and DISCORD_API_URL.`);
    }
  }

  async close(): Promise<void> {
    this.#client.removeAllListeners(Events.ShardReconnecting).removeAllListeners(Events.ShardDisconnect);
    this.#client.ws.removeAllListeners(GatewayDispatchEvents.InteractionCreate);
    await this.#client.destroy();
  }

  async #register(definitions: Definition[], guildId: string | undefined): Promise<Application> {
    const { rest } = this.#client;
    const { id, name, integration_types_config } = (await rest.get(
      Routes.currentApplication(),
    )) as APIApplication;
    const { GuildInstall, UserInstall } = ApplicationIntegrationType;
    const installs = Object.keys(integration_types_config ?? { [GuildInstall]: {} }).map(Number);
    const userInstalls = installs.includes(UserInstall);
    const inviteUrl = `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands`;
    if (guildId === undefined) {
      const { Guild, BotDM, PrivateChannel } = InteractionContextType;
      const contexts = userInstalls ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM];
      const body = definitions.map((definition) => ({
        ...definition,
        contexts,
        integration_types: installs,
      }));
      await rest.put(Routes.applicationCommands(id), { body });
    } else {
      await rest
        .put(Routes.applicationGuildCommands(id, guildId), { body: definitions })
        .catch((error: unknown) => {
          if (!(error instanceof DiscordAPIError) || ![403, 404].includes(error.status)) throw error;
          throw new HostError(
            `DISCORD_GUILD_ID names a server that the bot is not in. Invite it: ${inviteUrl}`,
          );
        });
    }
    return { name, inviteUrl, userInstalls };
  }
}
