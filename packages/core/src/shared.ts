// What every game's entry exports beside its own names.
export { isLightsError, LightsError, type ErrorCode } from './errors';
export type { Game, Rules, SeedOption, Status } from './game';
export type { Seed } from './random';
export type { SearchOptions } from './search';
