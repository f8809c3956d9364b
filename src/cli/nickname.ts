import { openArcade } from '../arcade.ts';
import { HostError } from '../errors.ts';
import { LogOutOfReachError } from '../games/battle/log/logs.ts';
import { NicknameError, parseNickname } from '../games/battle/log/nickname.ts';
import { MAX_NICKNAMES, NicknameTakenError, TooManyNicknamesError } from '../games/battle/nicknames.ts';
import { type BattleStore, isOver } from '../games/battle/store.ts';
import { battleText } from '../games/battle/text/index.ts';
import { createLogger } from '../logger.ts';
import { foldCase } from '../text/fold.ts';
import { checkUserId, databaseIn } from './arguments.ts';
import type { Config } from './config.ts';

/** Returns what to tell the host. */
function handOver({ nicknames, logs, latest }: BattleStore, typed: string, userId: string): string {
  if (nicknames.isDisowned(typed))
    throw new HostError(`The rows of ${typed} are still being erased. Run the bot until that is finished.`);
  const former = nicknames.ownerOf(typed);
  if (former === userId) return `${typed} already belongs to ${userId}.`;
  if (former === undefined && !logs.findReportable(typed))
    throw new HostError(`${typed} has no owner and no log.`);
  const nickname = nicknames.give(typed, userId);
  if (former === undefined) return `${nickname} had no owner, and now belongs to ${userId}.`;
  const done = `${nickname} has passed from ${former} to ${userId}.`;
  const battle = latest.get(former);
  if (!battle || foldCase(battle.nickname) !== foldCase(nickname)) return done;
  // Left in place, it would be logged as the new owner's, and keep the nickname as the former one's default.
  latest.delete(former);
  return isOver(battle) ? done : `${done} The battle that was open under it has been dropped.`;
}

function explain(error: unknown, userId: string): unknown {
  if (error instanceof NicknameError) return new HostError(battleText.en.nicknameFaults[error.fault]);
  if (error instanceof NicknameTakenError)
    return new HostError('That log cannot be continued, because nothing says which column holds its rounds.');
  if (error instanceof LogOutOfReachError)
    return new HostError('That log cannot be read. Is another program holding it?');
  if (!(error instanceof TooManyNicknamesError)) return error;
  return new HostError(
    `${userId} already has the ${MAX_NICKNAMES} nicknames that a user may own: ${error.owned.join(', ')}.`,
  );
}

/** A running bot holds the folder, and has battles in memory, so it must be stopped. */
export async function giveNickname(config: Config, typed = '', userId = ''): Promise<void> {
  checkUserId('nickname', userId);
  databaseIn(config.dataDir);
  const arcade = openArcade(config, createLogger(config.logLevel));
  try {
    const { battles } = arcade.games.battle;
    console.log(arcade.database.transaction(() => handOver(battles, parseNickname(typed), userId)));
  } catch (error) {
    throw explain(error, userId);
  } finally {
    await arcade.close();
  }
}
