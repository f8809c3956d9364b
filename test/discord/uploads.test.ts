import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { SeededDice } from '../../src/dice.ts';
import { packUploads } from '../../src/discord/uploads.ts';

const dice = new SeededDice(1);
const noise = (length) => Buffer.from(Array.from({ length }, () => dice.roll(256) - 1));
const sourceOf = ({ name, data }) => ({ name, read: () => Readable.from(data) });
const pack = (files, limit) => packUploads(files.map(sourceOf), limit);
const names = ({ messages }) => messages.map((files) => files.map(({ name }) => name));

test('files that fit go as they are, ten to a message', async () => {
  const files = Array.from({ length: 11 }, (_, index) => ({ name: `${index}.csv`, data: noise(10) }));
  expect(await pack(files, 110)).toEqual({
    packed: false,
    messages: [files.slice(0, 10), files.slice(10)],
  });
});

test('one byte more and they are compressed', async () => {
  const data = Buffer.alloc(1001, 'a');
  const upload = await pack([{ name: 'a.csv', data }], 1000);
  expect([names(upload), gunzipSync(upload.messages[0][0].data)]).toEqual([[['a.csv.gz']], data]);
});

test('what is still too big is split into parts that join up again', async () => {
  const data = noise(2500);
  const upload = await pack([{ name: 'a.csv', data }], 1000);
  expect(names(upload)).toEqual([['a.csv.gz.001'], ['a.csv.gz.002'], ['a.csv.gz.003']]);
  expect(gunzipSync(Buffer.concat(upload.messages.flat().map((part) => part.data)))).toEqual(data);
});

test('what would take more than an answer and five follow-ups is refused', async () => {
  expect(await pack([{ name: 'a.csv', data: noise(6001) }], 1000)).toBeUndefined();
});
