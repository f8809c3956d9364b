import { setFlagsFromString } from 'node:v8';
import { expect, test, vi } from 'vitest';
import { favourSpeedUnderACrowd } from '../../src/cli/memory.ts';

vi.mock('node:v8', () => ({ setFlagsFromString: vi.fn() }));

test('only a crowd makes V8 favour speed, and only until it has been gone for half a minute', () => {
  vi.useFakeTimers();
  let presses = 0;
  favourSpeedUnderACrowd(() => presses);
  function flagsSetDuring(seconds, pressesASecond) {
    vi.mocked(setFlagsFromString).mockClear();
    for (let second = 0; second < seconds; second++) {
      presses += pressesASecond;
      vi.advanceTimersByTime(1000);
    }
    return vi.mocked(setFlagsFromString).mock.calls.flat();
  }
  expect(flagsSetDuring(60, 199)).toEqual([]);
  expect(flagsSetDuring(60, 200)).toEqual(['--semi-space-growth-factor=2', '--no-optimize-for-size']);
  expect(flagsSetDuring(29, 0)).toEqual([]);
  expect(flagsSetDuring(60, 0)).toEqual(['--semi-space-growth-factor=1', '--optimize-for-size']);
});
