// What a moderator's commands do to a server's home. Each returns the private answer.
import { oneOf } from '../../discord/definitions.ts';
import { inviteUrlOf } from '../../discord/links.ts';
import type { Message } from '../../discord/message.ts';
import type { ServerRequest } from '../../discord/request.ts';
import { PlayerError, UnknownActionError } from '../../errors.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { Game, Services } from '../game.ts';
import { settingsMessage, welcomeCard } from './cards.ts';
import { WEEKDAYS } from './homes.ts';
import { homeText } from './text/index.ts';

const DEFAULT_HOUR = 9;

/** The welcome comes first and proves the permissions. If it cannot be posted, nothing is saved. */
export async function setHome(
  services: Services,
  games: readonly Game[],
  request: ServerRequest,
): Promise<Message> {
  const { homes, posts } = services;
  const { guildId, channelId, options } = request;
  const text = homeText[request.language];
  const language = oneOf(LANGUAGES, options.language) ?? homes.sharedLanguage(request);
  const { status } = await posts.sendTo(channelId, welcomeCard(games, language));
  if (status === 'refused')
    return {
      content: [text.cannotPost, text.permissions, text.invite(inviteUrlOf(request.applicationId))].join(
        '\n',
      ),
    };
  if (status !== 'delivered') return { content: text.unreachable };
  const before = homes.get(guildId);
  const hour = Number(options.hour ?? before?.hour ?? DEFAULT_HOUR);
  homes.save(guildId, { ...before, channelId, hour, language, since: Date.now(), lastFailure: undefined });
  return settingsMessage(services, guildId, request.language);
}

export function setNight(
  services: Services,
  { guildId, options, namedRole, language }: ServerRequest,
): Message {
  const text = homeText[language];
  const home = services.homes.get(guildId);
  const day = oneOf(WEEKDAYS, options.day);
  if (!day) throw new UnknownActionError();
  if (!home) throw new PlayerError(text.homeFirst);
  // The role that everybody has shares its server's id.
  if (namedRole?.id === guildId) throw new PlayerError(text.notEveryone);
  if (namedRole && !namedRole.mentionable) throw new PlayerError(text.notMentionable);
  const night = { day, hour: Number(options.hour), roleId: namedRole?.id, since: Date.now(), emptyNights: 0 };
  services.homes.save(guildId, { ...home, night });
  return settingsMessage(services, guildId, language);
}

export function goQuiet({ homes }: Services, { guildId, language }: ServerRequest): Message {
  homes.delete(guildId);
  return { content: homeText[language].quiet };
}
