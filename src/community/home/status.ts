// A host pastes the status into a bug report, so it is plain text, and holds nothing of any other server.
import type { APIEmbed } from 'discord.js';
import { HOUR_MS, timeZone } from '../../calendar.ts';
import { COLOURS } from '../../discord/card.ts';
import { escapeMarkdown } from '../../discord/markdown.ts';
import type { Message } from '../../discord/message.ts';
import { packageVersion } from '../../package.ts';
import type { Language } from '../../text/languages.ts';
import type { Community, Services } from '../game.ts';
import { someNames } from '../members/some-names.ts';
import { settingsLines } from './cards.ts';
import { type HomeText, homeText } from './text/index.ts';

const MEBIBYTE = 2 ** 20;
const LONGEST_CONTENT = 2000;
/** So many of the longest names, escaped, fit in an embed. */
const MOST_BANS_NAMED = 50;

function clockLine({ status }: HomeText, aheadMs: number | undefined): string {
  if (aheadMs === undefined) return status.clockUnknown;
  return aheadMs < 0 ? status.clockBehind(-aheadMs / 1000) : status.clockAhead(aheadMs / 1000);
}

function backupLine({ status, format }: HomeText, backups: Services['backups']): string {
  const day = backups.latestDay();
  if (day) return status.backup(format.date(day));
  return backups.daysKept > 0 ? status.noBackupYet : status.backupsOff;
}

function healthLines({ backups, writeStats, discordClock }: Services, text: HomeText): string[] {
  const { status, format } = text;
  const { answers, byStatus, byScope } = writeStats.lastHour();
  const list = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, times]) => `${name} × ${format.number(times)}`)
      .join(', ') || status.none;
  return [
    status.versions(packageVersion(), process.versions.node),
    status.running((process.uptime() * 1000) / HOUR_MS, Math.round(process.memoryUsage.rss() / MEBIBYTE)),
    backupLine(text, backups),
    status.zone(escapeMarkdown(timeZone())),
    clockLine(text, discordClock.hostAheadMs),
    status.lastHour,
    answers ? status.answers(answers.count, answers.medianMs, answers.slowestMs) : status.noAnswers,
    status.refusals(list(byStatus)),
    status.limits(list(byScope)),
  ].map((line) => `-# ${line}`);
}

function gamesOffLine({ games, disabledGames }: Community, guildId: string, language: Language): string[] {
  const { status, format } = homeText[language];
  const titles = Object.entries(games)
    .filter(([name]) => disabledGames.has(guildId, name))
    .map(([, game]) => game.help(language).title);
  return titles.length > 0 ? [status.gamesOff(format.list(titles))] : [];
}

/** The bans stand apart from the text, so that their names stay out of a bug report. */
function bansEmbed({ members }: Services, guildId: string, language: Language): APIEmbed[] {
  const names = members.bannedNames(guildId);
  if (names.length === 0) return [];
  const description = someNames(names.slice(0, MOST_BANS_NAMED), names.length, language);
  return [{ color: COLOURS.over, title: homeText[language].status.bans, description }];
}

export function statusMessage(community: Community, guildId: string, language: Language): Message {
  const text = homeText[language];
  const lines = [
    ...settingsLines(community, guildId, language),
    ...gamesOffLine(community, guildId, language),
    ...healthLines(community, text),
  ];
  return {
    content: lines.join('\n').slice(0, LONGEST_CONTENT),
    embeds: bansEmbed(community, guildId, language),
  };
}
