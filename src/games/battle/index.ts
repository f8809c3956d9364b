import type { Game, Services } from '../../community/game.ts';
import { helpEntry } from '../../community/help/cards.ts';
import { DownloadFailedError, DownloadTooBigError, MAX_DOWNLOAD_MIB } from '../../discord/download.ts';
import { escapeMarkdown } from '../../discord/markdown.ts';
import type { Language } from '../../text/languages.ts';
import { BATTLE_COLOUR } from './cards.ts';
import { LogOutOfReachError } from './log/logs.ts';
import { NicknameError } from './log/nickname.ts';
import { NicknameTakenError, TooManyNicknamesError } from './nicknames.ts';
import { battleData } from './personal-data.ts';
import { whyUnreadable } from './report/sections.ts';
import { reportText } from './report/text/index.ts';
import { BATTLE_BOARD, BattleStore } from './store.ts';
import { battleText } from './text/index.ts';
import { BATTLE_TROPHIES } from './trophies.ts';

const HELP = { emoji: '⚔️', colour: BATTLE_COLOUR, id: { command: 'battle', action: 'start' } };

function explain(error: unknown, language: Language): string | undefined {
  const [battle, report] = [battleText[language], reportText[language]];
  if (error instanceof NicknameError) return battle.nicknameFaults[error.fault];
  if (error instanceof NicknameTakenError) return battle.nicknameTaken;
  if (error instanceof LogOutOfReachError) return battle.logOutOfReach;
  if (error instanceof TooManyNicknamesError) return battle.tooManyNicknames(error.owned.map(escapeMarkdown));
  if (error instanceof DownloadTooBigError) return report.tooBig(MAX_DOWNLOAD_MIB);
  if (error instanceof DownloadFailedError) return report.notFetched;
  return whyUnreadable(report, error, escapeMarkdown);
}

/** The rows of a user whose erasure is unfinished must not come back. */
function writeWaitingRows({ journal, nicknames }: BattleStore): void {
  for (const nickname of journal.waiting()) if (!nicknames.isDisowned(nickname)) journal.flush(nickname);
}

export function openBattle(services: Services): Game & { readonly battles: BattleStore } {
  const battles = new BattleStore(services);
  battles.logs.makeOwnLogsPrivate();
  writeWaitingRows(battles);
  return {
    battles,
    help: (language) => helpEntry(battleText[language].help, HELP),
    boards: [BATTLE_BOARD],
    trophies: BATTLE_TROPHIES,
    personalData: battleData(services.database, battles),
    explain,
  };
}
