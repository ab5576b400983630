import { expect } from 'vitest';

/** For `toThrow`: a LightsError with this code, whose message names the cause. */
export const coded = (code, cause = /./) =>
  expect.objectContaining({ name: 'LightsError', code, message: expect.stringMatching(cause) });

/** For `toThrow`: a text is refused, and both the error and its message name this option. */
export const asking = (option) =>
  expect.objectContaining({
    code: 'invalid-text',
    option,
    message: expect.stringContaining(`option ${option}`),
  });
