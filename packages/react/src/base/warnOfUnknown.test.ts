import { expect, onTestFinished, test, vi } from 'vitest';
import { warnOfUnknown } from './warnOfUnknown';

test('each unknown name is told once, with the nearest, whatever its type', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const known = ['apple', 'nut'];
  warnOfUnknown('fruit', ['nut', 'aple', 'aple'], known);
  warnOfUnknown('fruit', ['aple', null], known);
  expect(warn.mock.calls).toEqual([
    ['Lights: there is no fruit "aple". Did you mean "apple"?'],
    ['Lights: there is no fruit "null". Did you mean "nut"?'],
  ]);
});
