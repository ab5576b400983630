/**
 * Reads a board from a screenshot or a photo. Begin with {@link readPicture}.
 * @module
 */
export { isLightsError, LightsError, type ErrorCode } from '../base/errors';
export { MAX_PIXELS } from './input';
export { pointAt } from './perspective';
export { readPicture } from './read';
export type {
  Box,
  Corners,
  Picture,
  PictureKind,
  PictureOptions,
  PictureReading,
  Point,
} from './types';
