// Our shards extend those of @discordjs/ws, and run inside discord.js's client. With a second copy of that package,
// every login fails as if the token were wrong.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';

const dependenciesOf = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).dependencies;

test('we ask for the range of @discordjs/ws that discord.js does, and only for its patches', () => {
  const ours = dependenciesOf('.');
  expect(ours['@discordjs/ws']).toBe(dependenciesOf('node_modules/discord.js')['@discordjs/ws']);
  expect(ours['discord.js']).toMatch(/^~/);
});

test('we load the copy of @discordjs/ws that discord.js does', () => {
  const ours = createRequire(import.meta.url);
  const theirs = createRequire(ours.resolve('discord.js'));
  expect(ours.resolve('@discordjs/ws')).toBe(theirs.resolve('@discordjs/ws'));
});
