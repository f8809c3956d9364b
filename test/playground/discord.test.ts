import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { button, interaction, menu, row, USER } from './interaction.ts';

describe('the loopback Discord refuses', () => {
  test.each([
    ['content over 2,000 characters', { content: 'x'.repeat(2001) }],
    ['a field over 1,024', { embeds: [{ fields: [{ name: 'a', value: 'x'.repeat(1025) }] }] }],
    [
      'embeds over 6,000 in all',
      { embeds: Array.from({ length: 2 }, () => ({ description: 'x'.repeat(3001) })) },
    ],
    ['a picture that is not attached', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
    ['a custom id over 100', row(button('x'.repeat(101)))],
    ['a repeated custom id', row(button('a'), button('a'))],
    ['six buttons in a row', row(...'a b c d e f'.split(' ').map((id) => button(id)))],
    ['a menu beside a button', row(menu('a', ['x']), button('b'))],
    [
      'a menu of 26 options',
      row(
        menu(
          'a',
          Array.from({ length: 26 }, (_, index) => `v${index}`),
        ),
      ),
    ],
    ['a picture that is not attached', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
    ['an arrow that is no emoji', row(button('a', { emoji: { name: '←' } }))],
  ])('%s', async (_, data) => {
    expect(await (await interaction()).answer(data)).toBe(50035);
  });

  test('an empty message, an update of no message, an early edit and a second answer', async () => {
    const { answer, edit } = await interaction();
    const codes = [
      await answer({}),
      await answer(undefined, 7),
      await edit(),
      await answer(),
      await answer(),
    ];
    expect(codes).toEqual([50006, 50035, 10015, 'ok', 40060]);
  });

  test('an answer after 3 s, and a token after 15 minutes', async () => {
    const { discord, call } = await interaction();
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const expired = discord.command(USER, 'ping');
    vi.advanceTimersByTime(1);
    const late = discord.deliverLate(3000, () => discord.command(USER, 'ping'));
    vi.advanceTimersByTime(15 * 60_000 - 1);
    vi.useRealTimers();
    await late.answered;
    const answer = ({ id, token }) => call('POST', `interactions/${id}/${token}/callback`, { type: 5 });
    expect([await answer(late), await answer(expired)]).toEqual([10062, 50027]);
  });

  test('a sixth edit in 2 s', async () => {
    const { answer, edit } = await interaction();
    vi.useFakeTimers({ toFake: ['performance'] });
    await answer();
    const codes = await Promise.all(Array.from({ length: 6 }, () => edit()));
    expect(codes.filter((code) => code !== 'ok')).toEqual([429]);
  });

  test('a gateway frame that it cannot read', async () => {
    const socket = new WebSocket((await interaction()).discord.apiUrl);
    await once(socket, 'open');
    socket.send('{');
    expect((await once(socket, 'close'))[0]).toBe(4002);
  });

  test('a wrong token, a foreign origin and a name in capitals', async () => {
    const { discord, call } = await interaction();
    const authorization = `Bot ${discord.token}`;
    const register = (name, headers) =>
      call('PUT', 'applications/1/commands', [{ name, description: 'A' }], headers);
    expect([
      await register('ping', { authorization: 'Bot wrong' }),
      await register('ping', { authorization, origin: 'http://elsewhere.invalid' }),
      await register('Ping', { authorization }),
      await register('ping', { authorization }),
    ]).toEqual([401, 403, 50035, 'ok']);
  });
});
