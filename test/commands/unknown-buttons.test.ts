import { expect, test } from 'vitest';
import { openArcade } from '../support/arcade.ts';

test.each([
  ['help', '/help'],
  ['profile', '/profile'],
  ['mascot', '/mascot'],
  ['leaderboard', '/leaderboard'],
  ['report', '/report'],
  ['arcade', '/arcade home'],
])(
  'an unknown button of /%s is answered privately with the command that leads on',
  async (command, usage) => {
    const ana = (await openArcade()).player();
    const answer = await ana.press(await ana.adopt(), `${command}:status::pet`);
    expect(answer).toMatchObject({
      ephemeral: true,
      content: expect.stringContaining(`Carry on with \`${usage}\``),
    });
  },
);
