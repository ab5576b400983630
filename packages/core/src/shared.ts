// What every game's entry exports beside its own names.
export {
  isLightsError,
  LightsError,
  type ErrorCode,
  type Question,
  type Reply,
} from './base/errors';
export type { Game, Rules, SeedOption, Status } from './game';
export type { Seed } from './base/random';
export type { SearchOptions } from './base/search';
export type { TextReading } from './text/notation';
