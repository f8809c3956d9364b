import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { LogEntry } from '../../src/games/battle/log/entry.ts';
import { Battle } from '../../src/games/battle/rules/battle.ts';
import { adoptPet } from '../../src/games/pet/rules/species.ts';
import { Storage } from '../../src/storage/storage.ts';
import { highest } from './dice.ts';
import { tempFolder } from './folder.ts';
import { recordingLogger } from './logger.ts';

export const HOME = '900000000000000001';
export const AWAY = '900000000000000002';
export const ANA = { userId: '111111111111111111', guildId: HOME };
export const BIA = { userId: '222222222222222222', guildId: HOME };

/** A data folder and the storage on it, which is closed when the test ends. */
export function openStore(folder = tempFolder()) {
  const { logger, lines } = recordingLogger();
  let open = true;
  const store = {
    folder,
    logs: lines,
    storage: new Storage(folder, logger),
    close() {
      if (open) store.storage.close();
      open = false;
    },
    restart() {
      store.close();
      store.storage = new Storage(folder, logger);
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
export function win({ battles, nicknames, journal, scores }, user, typed, rounds) {
  battles.save(user.userId, () => {
    const nickname = nicknames.claim(user, typed);
    journal.enqueue(nickname, new LogEntry('2024-01-05', 'Bárbaro', true, 'Orc', rounds));
    scores.addWin(user);
    return { id: 'b', guildId: user.guildId, nickname, battle: Battle.begin('barbarian', highest).state };
  });
}

/** The names of the files that hold this text, in their name or their bytes. */
export const filesWith = (folder, text) =>
  readdirSync(folder).filter(
    (name) => name.includes(text) || readFileSync(join(folder, name)).includes(text),
  );
