import { PermissionFlagsBits } from 'discord.js';
import type { Game } from '../src/community/game.ts';
import { WEEKDAYS } from '../src/community/home/homes.ts';
import { goQuiet, setHome, setNight } from '../src/community/home/setup.ts';
import { statusMessage } from '../src/community/home/status.ts';
import { homeText } from '../src/community/home/text/index.ts';
import { communityText } from '../src/community/text/index.ts';
import type { Command, Definition } from '../src/discord/command.ts';
import { definitionsFrom, forServers, oneOf, required } from '../src/discord/definitions.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Message } from '../src/discord/message.ts';
import type { NamedUser, Request, ServerRequest } from '../src/discord/request.ts';
import { UnknownActionError } from '../src/errors.ts';
import { type Arcade, type Games, listOf } from '../src/games/index.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '../src/text/languages.ts';

const { command, subcommand, userOption, choiceOption } = definitionsFrom(communityText);
const home = definitionsFrom(homeText);
const HOURS = [0, 23] as const;

const namesOf = (games: Games): (keyof Games)[] => Object.keys(games) as (keyof Games)[];

function switchSubcommand(
  games: Games,
  path: 'arcade disable' | 'arcade enable',
): ReturnType<typeof subcommand> {
  const game = choiceOption(
    `${path} game`,
    namesOf(games),
    (name, language) => games[name].help(language).title,
  );
  return subcommand(path, required(game));
}

// Discord enforces the permission, and a server may hand the command to any role, so it is not checked again.
const definitionFor = (games: Games): Definition => ({
  ...command(
    'arcade',
    home.subcommand(
      'arcade home',
      home.integerOption('arcade home hour', ...HOURS),
      home.choiceOption('arcade home language', LANGUAGES, (language) => LANGUAGE_NAMES[language]),
    ),
    home.subcommand(
      'arcade night',
      required(
        home.choiceOption('arcade night day', WEEKDAYS, (day, language) => homeText[language].weekdays[day]),
      ),
      required(home.integerOption('arcade night hour', ...HOURS)),
      home.roleOption('arcade night role'),
    ),
    home.subcommand('arcade quiet'),
    home.subcommand('arcade status'),
    subcommand('arcade ban', required(userOption('arcade ban user'))),
    subcommand('arcade unban', required(userOption('arcade unban user'))),
    switchSubcommand(games, 'arcade disable'),
    switchSubcommand(games, 'arcade enable'),
  ),
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
});

export function arcadeCommand(arcade: Arcade): Command {
  const { database, members, games, disabledGames, homes } = arcade;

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
    const losses = listOf(games).flatMap((game) => game.lostToBan?.(player, language) ?? []);
    database.transaction(() => {
      members.ban(player);
      for (const game of listOf(games)) game.playerBanned?.(player);
    });
    return [text.banned(name), ...losses].join(' ');
  }

  function switchGame({ action, guildId, options, language }: ServerRequest): string {
    const name = oneOf(namesOf(games), options.game);
    if (!name) throw new UnknownActionError();
    const isOff = action === 'disable';
    const game: Game = games[name];
    database.transaction(() => {
      if (isOff) game.turningOff?.(guildId);
      disabledGames.set(guildId, name, isOff);
    });
    const { disabled, enabled } = communityText[language].moderation;
    const { title } = game.help(language);
    if (!isOff) return enabled(title);
    const stopsPosts = game.homeEvents && homes.get(guildId);
    return [disabled(title), ...(stopsPosts ? [homeText[language].settings.noPosts] : [])].join('\n');
  }

  function answer(request: ServerRequest): Message {
    const { action, guildId, language, namedUser } = request;
    if (action === 'night') return setNight(arcade, request);
    if (action === 'quiet') return goQuiet(arcade, request);
    if (action === 'status') return statusMessage(arcade, guildId, language);
    if (action === 'disable' || action === 'enable') return { content: switchGame(request) };
    if (!namedUser) throw new UnknownActionError();
    return { content: moderate(request, namedUser) };
  }

  return forServers({
    definition: definitionFor(games),
    run(request) {
      if (request.press) throw new UnknownActionError();
      if (request.action !== 'home') return { kind: 'private', message: answer(request) };
      return {
        kind: 'private',
        work: async () => [await setHome(arcade, request)],
        urgent: true,
      };
    },
  });
}
