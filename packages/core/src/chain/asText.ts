import { fail, isLightsError } from '../errors';

/** Runs a reader. What `create` refuses there is a fault of the text, not of an option. */
export function asText<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (isLightsError(error) && error.code === 'invalid-option')
      fail('invalid-text', error.message);
    throw error;
  }
}
