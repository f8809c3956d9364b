import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openArcade } from '../../src/arcade.ts';
import { Documents } from '../../src/storage/documents.ts';
import { tempFolder } from '../support/folder.ts';
import { pass } from '../support/link.ts';
import { recordingLogger } from '../support/logger.ts';
import { ANA, petSession } from '../support/store.ts';

const HOUR = 3_600_000;

function unattended() {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
    now: new Date(2026, 2, 1, 0, 30),
  });
  const arcade = openArcade({ dataDir: tempFolder(), tickMs: 1000 }, recordingLogger().logger);
  onTestFinished(async () => {
    vi.useRealTimers();
    await arcade.close();
  });
  return arcade;
}

test('an erasure that could not be committed is finished within a minute of the obstacle going', async () => {
  const { database, eraser, games } = unattended();
  const { latest } = games.pet.pets;
  latest.save(ANA.userId, petSession('Rex'));
  database.exec('PRAGMA query_only = ON');
  expect(await eraser.erase(ANA.userId)).toBe(false);
  await pass(60_000);
  expect(latest.get(ANA.userId)).toBeDefined();
  database.exec('PRAGMA query_only = OFF');
  await pass(60_000);
  expect(latest.get(ANA.userId)).toBeUndefined();
});

test("after a quiet minute the database's main file holds everything", async () => {
  const { games, dataDir } = unattended();
  games.pet.pets.latest.save(ANA.userId, petSession('Zebedeu'));
  await pass(60_000);
  expect(readFileSync(join(dataDir, 'fliperama.db'), 'latin1').match(/Zebedeu/)?.[0]).toBe('Zebedeu');
});

test('the scrub comes within a day of an erasure, and never while somebody is playing', async () => {
  const { database, eraser, housekeeping } = unattended();
  const exec = vi.spyOn(database, 'exec');
  const scrubs = () => exec.mock.calls.filter(([sql]) => sql.includes('VACUUM')).length;
  await eraser.erase(ANA.userId);
  // The clock is set back by a month, which must not put the scrub off.
  vi.setSystemTime(Date.now() - 720 * HOUR);
  for (let minutes = 0; minutes < 14 * 60; minutes += 4) {
    housekeeping.noteRequest();
    await pass(4 * 60_000);
  }
  expect(scrubs()).toBe(0);
  await pass(HOUR);
  expect(scrubs()).toBe(1);
});

test("expired sessions are deleted with their participants, once Discord's clock agrees", async () => {
  const { database, housekeeping, discordClock } = unattended();
  const matches = new Documents(database, {
    name: 'match',
    participants: () => ['ana'],
    expiresAt: ({ until }) => until,
  });
  database.transaction(() => {
    for (let key = 0; key < 450; key++)
      matches.save(`${key}`, { until: Date.now() + (key === 0 ? HOUR : -1) });
  });
  await housekeeping.tidy();
  discordClock.observe(Date.now() - 25 * HOUR);
  await housekeeping.tidy();
  expect(database.count('sessions')).toBe(450);
  discordClock.observe(Date.now() - 23 * HOUR);
  await housekeeping.tidy();
  expect(database.count('sessions')).toBe(1);
  expect(database.count('participants')).toBe(1);
});
