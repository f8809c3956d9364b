import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { servicesOn } from '../../src/arcade.ts';
import { Backups } from '../../src/backups/backups.ts';
import { openBattle } from '../../src/games/battle/index.ts';
import { LogEntry } from '../../src/games/battle/log/entry.ts';
import { Battle } from '../../src/games/battle/rules/battle.ts';
import { BATTLE_BOARD } from '../../src/games/battle/store.ts';
import { adoptPet } from '../../src/games/pet/rules/species.ts';
import { PetStore } from '../../src/games/pet/store.ts';
import { MIGRATIONS } from '../../src/migrations/index.ts';
import { DataFolder } from '../../src/storage/data-folder.ts';
import { highest } from './dice.ts';
import { tempFolder } from './folder.ts';
import { recordingLogger } from './logger.ts';

export const HOME = '900000000000000001';
export const AWAY = '900000000000000002';
export const ANA = { userId: '111111111111111111', guildId: HOME };
export const BIA = { userId: '222222222222222222', guildId: HOME };

function openStorage(path, logger) {
  const folder = new DataFolder(path, MIGRATIONS, logger);
  const services = servicesOn(folder, 1000, logger, highest, new Backups(path, 0, logger));
  const { latest: pets, graveyard } = new PetStore(services);
  const { latest: battles, nicknames, logs, journal } = openBattle(services).battles;
  return {
    ...services,
    services,
    dataFolder: folder,
    pets,
    graveyard,
    battles,
    nicknames,
    logs,
    journal,
    close: () => folder.close(),
  };
}

/** A data folder and the storage on it, which is closed when the test ends. */
export function openStore(folder = tempFolder()) {
  const { logger, lines } = recordingLogger();
  let open = true;
  const store = {
    folder,
    logs: lines,
    storage: openStorage(folder, logger),
    close() {
      if (open) store.storage.close();
      open = false;
    },
    restart() {
      store.close();
      store.storage = openStorage(folder, logger);
      open = true;
    },
  };
  onTestFinished(() => store.close());
  return store;
}

export const petSession = (name) => ({
  id: 'p',
  guildId: HOME,
  pet: adoptPet(name, 'dog').state,
  lastTurn: [],
});

export const rowOf = (rounds) => `05/01/2024;Bárbaro;GANHOU;Orc;${rounds}\n`;

/** Saves a won battle as the command does, with its row still owed. */
export function win({ database, battles, nicknames, journal, results }, user, typed, rounds) {
  database.transaction(() => {
    const nickname = nicknames.claim(user, typed);
    journal.enqueue(nickname, new LogEntry('2024-01-05', 'Bárbaro', true, 'Orc', rounds));
    results.record(user, { ranked: { board: BATTLE_BOARD, score: 1 } });
    battles.save(user.userId, {
      id: 'b',
      guildId: user.guildId,
      nickname,
      battle: Battle.begin('barbarian', highest).state,
    });
  });
}

/** The names of the files that hold this text, in their name or their bytes. The -shm file holds no data, and Windows locks it. */
export const filesWith = (folder, text) =>
  readdirSync(folder).filter(
    (name) =>
      !name.endsWith('-shm') && (name.includes(text) || readFileSync(join(folder, name)).includes(text)),
  );
