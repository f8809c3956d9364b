import { createReadStream } from 'node:fs';
import { withNotice } from '../src/discord/card.ts';
import { type Command, MAX_SUGGESTIONS, type SlowReply } from '../src/discord/command.ts';
import { definitionsFrom } from '../src/discord/definitions.ts';
import { download } from '../src/discord/download.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Message } from '../src/discord/message.ts';
import type { Request } from '../src/discord/request.ts';
import { fileMessages, fileSource } from '../src/discord/uploads.ts';
import { PlayerError } from '../src/errors.ts';
import type { LogFile } from '../src/games/battle/log/folder.ts';
import { parseNickname } from '../src/games/battle/log/nickname.ts';
import { readReport } from '../src/games/battle/log/read/report.ts';
import type { Report } from '../src/games/battle/log/read/tally.ts';
import { reportCard, reportDetails } from '../src/games/battle/report/card.ts';
import { reportText } from '../src/games/battle/report/text/index.ts';
import { battleText } from '../src/games/battle/text/index.ts';
import type { Arcade } from '../src/games/index.ts';

const { command, autocompleteOption, fileOption } = definitionsFrom(reportText);
const definition = command('report', autocompleteOption('report nickname'), fileOption('report file'));

export function reportCommand({ games }: Arcade): Command {
  const { latest, nicknames, journal } = games.battle.battles;

  /** Rows that had to wait are written first. A log whose owner is being erased is shown to nobody. */
  function currentLog(nickname: string): LogFile | undefined {
    if (nicknames.isDisowned(nickname)) return undefined;
    journal.flush(nickname);
    return journal.find(nickname);
  }

  const reportOn = ({ path }: LogFile): Promise<Report> => readReport(createReadStream(path));

  async function summarise({ language }: Request, log: LogFile): Promise<Message[]> {
    const { nickname } = log;
    const notice = journal.flush(nickname) ? undefined : battleText[language].missingFromLog;
    return [withNotice(notice, reportCard(language, await reportOn(log), nickname))];
  }

  /** The latest nickname's, unless its first battle is still under way. */
  function ownLog({ userId, language }: Request): LogFile {
    for (const nickname of [latest.get(userId)?.nickname ?? [], nicknames.ownedBy(userId)].flat()) {
      const log = currentLog(nickname);
      if (log) return log;
    }
    throw new PlayerError(reportText[language].noNickname);
  }

  function findLog(request: Request): LogFile {
    const asked = request.press?.detail ?? request.options.nickname;
    if (asked === undefined) return ownLog(request);
    const nickname = parseNickname(asked);
    const log = currentLog(nickname);
    if (!log) throw new PlayerError(reportText[request.language].noLog(escapeMarkdown(nickname)));
    return log;
  }

  return {
    definition,
    run(request): SlowReply {
      const { attachment, options, action, language } = request;
      if (attachment && options.nickname !== undefined) throw new PlayerError(reportText[language].both);
      if (attachment) {
        return {
          kind: 'private',
          // The file is not kept, so its details cannot wait for a button.
          async work() {
            const report = await readReport(download(attachment));
            return [reportCard(language, report), reportDetails(language, report)];
          },
        };
      }
      const log = findLog(request);
      if (action === 'download')
        return { kind: 'private', work: () => fileMessages(request, [fileSource(log.path)]) };
      return { kind: 'public', work: () => summarise(request, log) };
    },
    details(request) {
      const log = findLog(request);
      return { kind: 'private', work: async () => [reportDetails(request.language, await reportOn(log))] };
    },
    suggest: (request) => nicknames.search(request, request.options.nickname ?? '', MAX_SUGGESTIONS),
  };
}
