import { PermissionFlagsBits } from 'discord.js';
import { communityText } from '../src/community/text/index.ts';
import type { Command } from '../src/discord/command.ts';
import { definitionsFrom, forServers, required } from '../src/discord/definitions.ts';
import { UnknownActionError } from '../src/discord/errors.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { NamedUser, Request } from '../src/discord/request.ts';
import { type Arcade, listOf } from '../src/games/index.ts';

const { command, subcommand, userOption } = definitionsFrom(communityText);

// Discord enforces the permission, and a server may hand the command to any role, so it is not checked again.
const definition = {
  ...command(
    'arcade',
    subcommand('arcade ban', required(userOption('arcade ban user'))),
    subcommand('arcade unban', required(userOption('arcade unban user'))),
  ),
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
};

export function arcadeCommand({ database, members, games }: Arcade): Command {
  function moderate({ action, guildId, language, userId }: Request, target: NamedUser): string {
    const text = communityText[language].moderation;
    const player = { userId: target.userId, guildId };
    const name = escapeMarkdown(target.displayName);
    if (action === 'unban') {
      if (!members.isBanned(player)) return text.notBanned(name);
      members.unban(player);
      return text.unbanned(name);
    }
    if (target.userId === userId) return text.notYourself;
    if (target.kind !== 'person') return text.notABot;
    if (members.isBanned(player)) return text.alreadyBanned(name);
    database.transaction(() => {
      members.ban(player);
      for (const game of listOf(games)) game.playerBanned?.(player);
    });
    return text.banned(name);
  }

  return forServers({
    definition,
    run(request) {
      if (!request.namedUser) throw new UnknownActionError();
      return { kind: 'private', message: { content: moderate(request, request.namedUser) } };
    },
  });
}
