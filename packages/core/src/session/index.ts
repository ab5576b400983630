/**
 * The history, clock and save of any game, without React. Begin with {@link createSession}, and on
 * a server with {@link verify}.
 * @module
 */
export * from '../shared';
export { HEARTBEAT_MS } from './clock';
export { createSession } from './createSession';
export { inspectSave, type Inspected } from './inspect';
export { readKept, writeKept, type Kept } from './kept';
export { findSlot, type Slot } from './slot';
export type * from './types';
export { verify, type Verdict } from './verify';
