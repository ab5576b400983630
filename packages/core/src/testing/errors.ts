import { expect } from 'vitest';

/** For `toThrow`: a LightsError with this code, whose message names the cause. */
export const coded = (code, cause = /./) =>
  expect.objectContaining({ name: 'LightsError', code, message: expect.stringMatching(cause) });
