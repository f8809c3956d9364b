import { today } from '../../calendar.ts';
import type { Board } from '../../community/boards/board.ts';
import type { Recorded } from '../../community/boards/results.ts';
import type { Services } from '../../community/game.ts';
import type { NamedPlayer } from '../../community/members/members.ts';
import { newSessionId } from '../../storage/session-id.ts';
import { Sessions } from '../../storage/sessions.ts';
import { COUNTED_EACH_DAY } from './limits.ts';
import { LogEntry } from './log/entry.ts';
import { Logs } from './log/logs.ts';
import { Journal } from './log/write/journal.ts';
import { Nicknames } from './nicknames.ts';
import { Battle, type BattleState } from './rules/battle.ts';
import type { HeroId } from './rules/classes.ts';
import { battleText } from './text/index.ts';
import { featsOf } from './trophies.ts';

export interface BattleSession extends Recorded {
  readonly id: string;
  /** Where and when it began, which is where and when a win counts. */
  readonly guildId: string | null;
  readonly day: string;
  readonly nickname: string;
  readonly battle: BattleState;
}

export const BATTLE_BOARD: Board = {
  id: 'battle',
  ranking: 'sum',
  countedEachDay: COUNTED_EACH_DAY,
  text: (language) => battleText[language].board,
};

export const isOver = ({ battle }: BattleSession): boolean => new Battle(battle).winner !== null;

/** Every user's battles, nicknames and logs. Each change is committed before it returns. */
export class BattleStore {
  /** Each user's latest battle, open or finished. */
  readonly latest: Sessions<BattleSession>;
  readonly nicknames: Nicknames;
  readonly logs: Logs;
  readonly journal: Journal;
  readonly #services: Services;

  constructor(services: Services) {
    const { database, dataDir, logger } = services;
    this.latest = new Sessions(database, { name: 'battle', isOpen: (session) => !isOver(session) });
    this.logs = new Logs(database, dataDir, logger);
    this.nicknames = new Nicknames(database, this.logs);
    this.journal = new Journal(database, this.logs, logger);
    this.#services = services;
  }

  begin(player: NamedPlayer, nickname: string, hero: HeroId): BattleSession {
    const { database, dice, members } = this.#services;
    return database.transaction(() => {
      members.join(player);
      return this.latest.save(player.userId, {
        id: newSessionId(),
        guildId: player.guildId,
        day: today(),
        nickname: this.nicknames.claim(player, nickname),
        battle: Battle.begin(hero, dice).state,
      });
    });
  }

  /** A finished battle's row is queued with its result. The caller flushes the log before showing it. */
  fight(userId: string, before: BattleSession, length: 'oneRound' | 'toTheEnd'): BattleSession {
    const { database, dice, results } = this.#services;
    const battle = new Battle(before.battle);
    if (length === 'toTheEnd') battle.playToEnd(dice);
    else battle.playRound(dice);
    const session = { ...before, battle: battle.state };
    if (!battle.winner) return this.latest.save(userId, session);
    return database.transaction(() => {
      this.journal.enqueue(session.nickname, LogEntry.of(battle, new Date()));
      const ranked = { board: BATTLE_BOARD, score: battle.winner === 'hero' ? 1 : 0 };
      const recorded = results.record(
        { userId, guildId: session.guildId },
        { ranked, day: session.day, feats: featsOf(battle) },
      );
      return this.latest.save(userId, { ...session, ...recorded });
    });
  }
}
