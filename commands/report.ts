import { createReadStream } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { withNotice } from '../src/discord/card.ts';
import { type Command, MAX_SUGGESTIONS, type SlowReply } from '../src/discord/command.ts';
import { definitionsFrom } from '../src/discord/definitions.ts';
import { download } from '../src/discord/download.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Message } from '../src/discord/message.ts';
import type { Request } from '../src/discord/request.ts';
import { fileMessages } from '../src/discord/uploads.ts';
import { PlayerError, UnknownActionError } from '../src/errors.ts';
import type { LogFile } from '../src/games/battle/log/folder.ts';
import { parseNickname } from '../src/games/battle/log/nickname.ts';
import { readReport } from '../src/games/battle/log/read/report.ts';
import { type Review, readReview } from '../src/games/battle/log/read/review.ts';
import type { Report } from '../src/games/battle/log/read/tally.ts';
import { reportCard, reportDetails } from '../src/games/battle/report/card.ts';
import { reportText } from '../src/games/battle/report/text/index.ts';
import { battleText } from '../src/games/battle/text/index.ts';
import type { Arcade } from '../src/games/index.ts';
import { newSessionId } from '../src/storage/session-id.ts';

/** Begins the id of an attached log's report, as no nickname can. */
const ATTACHED = '#';
const ATTACHED_REPORTS_HELD = 100;

const { command, autocompleteOption, fileOption } = definitionsFrom(reportText);
const definition = command('report', autocompleteOption('report nickname'), fileOption('report file'));

export function reportCommand({ games }: Arcade): Command {
  const { latest, nicknames, logs, journal } = games.battle.battles;
  /** An attached file is not kept, so its review waits here for the Details button. */
  const attached = new LRUCache<string, Review>({ max: ATTACHED_REPORTS_HELD });

  /** Rows that had to wait are written first. A log that somebody may not see looks like one that does not exist. */
  function currentLog(request: Request, nickname: string): LogFile | undefined {
    if (!nicknames.mayBeReportedTo(request, nickname)) return undefined;
    journal.flush(nickname);
    return logs.findReportable(nickname);
  }

  const reportOn = ({ path }: LogFile): Promise<Report> => readReport(createReadStream(path));

  async function summarise({ language, userId }: Request, log: LogFile): Promise<Message[]> {
    const { nickname } = log;
    const notice = journal.flush(nickname) ? undefined : battleText[language].missingFromLog;
    const isOwn = nicknames.ownerOf(nickname) === userId;
    return [withNotice(notice, reportCard(language, await reportOn(log), { nickname, isOwn }))];
  }

  /** The latest nickname's, unless its first battle is still under way. */
  function ownLog(request: Request): LogFile {
    const { userId, language } = request;
    for (const nickname of [latest.get(userId)?.nickname ?? [], nicknames.ownedBy(userId)].flat()) {
      const log = currentLog(request, nickname);
      if (log) return log;
    }
    throw new PlayerError(reportText[language].noNickname);
  }

  function findLog(request: Request): LogFile {
    const asked = request.press?.detail ?? request.options.nickname;
    if (asked === undefined) return ownLog(request);
    const nickname = parseNickname(asked);
    const log = currentLog(request, nickname);
    if (!log) throw new PlayerError(reportText[request.language].noLog(escapeMarkdown(nickname)));
    return log;
  }

  function sendCopy(request: Request): SlowReply {
    const nickname = parseNickname(request.press?.detail ?? '');
    const source = nicknames.ownerOf(nickname) === request.userId && logs.ownersPart(nickname);
    if (!source) throw new PlayerError(reportText[request.language].onlyOwnRows);
    return { kind: 'private', work: () => fileMessages(request, [source]) };
  }

  async function summariseAttached(
    { language }: Request,
    bytes: AsyncIterable<Uint8Array>,
  ): Promise<Message[]> {
    const [id, review] = [ATTACHED + newSessionId(), await readReview(bytes)];
    attached.set(id, review);
    return [reportCard(language, review, { attachedId: id })];
  }

  return {
    definition,
    run(request): SlowReply {
      const { attachment, options, action, language } = request;
      if (attachment && options.nickname !== undefined) throw new PlayerError(reportText[language].both);
      if (attachment)
        return { kind: 'private', work: () => summariseAttached(request, download(attachment)) };
      if (action === 'download') return sendCopy(request);
      if (request.press && action !== 'show') throw new UnknownActionError();
      const log = findLog(request);
      return { kind: 'public', work: () => summarise(request, log) };
    },
    details(request) {
      const { language, press } = request;
      if (press?.detail.startsWith(ATTACHED)) {
        const review = attached.get(press.detail);
        if (!review) throw new PlayerError(reportText[language].attachAgain);
        return reportDetails(language, review);
      }
      const log = findLog(request);
      return { kind: 'private', work: async () => [reportDetails(language, await reportOn(log))] };
    },
    suggest: (request) => nicknames.search(request, request.options.nickname ?? '', MAX_SUGGESTIONS),
  };
}
