import { HOUR_MS, timeZone, today } from '../../calendar.ts';
import { COLOURS, inRows } from '../../discord/card.ts';
import { escapeMarkdown, fullTime, relativeTime } from '../../discord/markdown.ts';
import type { Message } from '../../discord/message.ts';
import { packageVersion } from '../../package.ts';
import { LANGUAGE_NAMES, type Language } from '../../text/languages.ts';
import type { Game, Services } from '../game.ts';
import { type Home, hasStopped, type Night } from './homes.ts';
import { morningOccasion, nextMorning, nextNight } from './schedule.ts';
import { type HomeText, homeText } from './text/index.ts';
import { homeEventsOf } from './timetable.ts';

const BUTTONS_A_ROW = 3;
const MEBIBYTE = 2 ** 20;

/** It needs every permission that a later post will, and has a button for each page of the help. */
export function welcomeCard(games: readonly Game[], language: Language): Message {
  const { title, words } = homeText[language].welcome;
  const pages = games
    .map((game) => game.help(language))
    .flatMap((entry) => [entry, ...(entry.morePages ?? [])]);
  const buttons = pages.flatMap((page) => page.buttons.slice(0, 1));
  return {
    embeds: [{ color: COLOURS.info, title: `🕹️ ${title}`, description: words }],
    rows: inRows(buttons, BUTTONS_A_ROW),
    picture: homeEventsOf(games).welcomePicture(language),
  };
}

function nightLine({ settings }: HomeText, night: Night | undefined): string {
  if (!night) return settings.noNight;
  if (hasStopped(night)) return settings.stopped;
  const next = settings.night(fullTime(nextNight(night)));
  return night.roleId ? `${next} ${settings.pings(`<@&${night.roleId}>`)}` : next;
}

function failureLine({ settings, permissions }: HomeText, { lastFailure }: Home): string[] {
  if (!lastFailure) return [];
  const { at, status, code } = lastFailure;
  if (!code) return [settings.unanswered(relativeTime(at))];
  const refused = settings.refused(relativeTime(at), `${status}, ${code}`);
  return [status === 403 ? `${refused} ${permissions}` : refused];
}

/** Each next post's time is a timestamp, which Discord shows in the reader's zone. So a wrong `TZ` shows at once. */
function settingsLines({ homes, posts }: Services, guildId: string, language: Language): string[] {
  const text = homeText[language];
  const home = homes.get(guildId);
  if (!home) return [text.settings.noHome];
  const morning = nextMorning(home, !posts.isOwed(guildId, morningOccasion(today())));
  return [
    text.settings.home(`<#${home.channelId}>`, LANGUAGE_NAMES[home.language]),
    text.settings.morning(fullTime(morning)),
    nightLine(text, home.night),
    ...failureLine(text, home),
  ];
}

export function settingsMessage(services: Services, guildId: string, language: Language): Message {
  const zone = homeText[language].settings.zone(escapeMarkdown(timeZone()));
  return { content: [...settingsLines(services, guildId, language), zone].join('\n') };
}

function clockLine({ status }: HomeText, aheadMs: number | undefined): string {
  if (aheadMs === undefined) return status.clockUnknown;
  return aheadMs < 0 ? status.clockBehind(-aheadMs / 1000) : status.clockAhead(aheadMs / 1000);
}

/** A host pastes this into a bug report, so it is plain text, and holds nothing of any other server. */
export function statusMessage(services: Services, guildId: string, language: Language): Message {
  const text = homeText[language];
  const { status, format } = text;
  const { answers, byStatus, byScope } = services.writeStats.lastHour();
  const list = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, times]) => `${name} × ${format.number(times)}`)
      .join(', ') || status.none;
  const health = [
    status.versions(packageVersion(), process.versions.node),
    status.running((process.uptime() * 1000) / HOUR_MS, Math.round(process.memoryUsage.rss() / MEBIBYTE)),
    status.zone(escapeMarkdown(timeZone())),
    clockLine(text, services.discordClock.hostAheadMs),
    status.lastHour,
    answers ? status.answers(answers.count, answers.medianMs, answers.slowestMs) : status.noAnswers,
    status.refusals(list(byStatus)),
    status.limits(list(byScope)),
  ];
  return {
    content: [...settingsLines(services, guildId, language), ...health.map((line) => `-# ${line}`)].join(
      '\n',
    ),
  };
}
