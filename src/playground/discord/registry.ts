import { ApplicationCommandType, ApplicationIntegrationType } from 'discord.js';
import { type ChatUser, contextOf, installOf } from './chat-user.ts';
import type { RegisteredCommand } from './schemas.ts';

export const GLOBAL = 'global';

/** The application's commands. A scope is `GLOBAL` or a server's id. */
export class Registry {
  readonly #scopes = new Map<string, RegisteredCommand[]>();

  get(scope: string): RegisteredCommand[] {
    return this.#scopes.get(scope) ?? [];
  }

  put(scope: string, commands: RegisteredCommand[]): void {
    this.#scopes.set(scope, commands);
  }

  offeredTo(user: ChatUser): RegisteredCommand[] {
    const install = installOf(user);
    const inServer = user.guildId !== null && install === ApplicationIntegrationType.GuildInstall;
    return [...this.get(GLOBAL), ...(inServer ? this.get(user.guildId) : [])].filter(
      (command) =>
        (command.type === undefined || command.type === Number(ApplicationCommandType.ChatInput)) &&
        (command.contexts?.includes(contextOf(user)) ?? true) &&
        (command.integration_types?.includes(install) ?? true) &&
        (!command.default_member_permissions || user.moderator),
    );
  }
}
