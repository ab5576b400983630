// All that knows how to solve. It loads as one piece, just after the board shows.
export { create } from '@lights/core';
export { describeSolution } from './advice';
export { Remark } from './Remark';
export { findSolution, knownSolution } from './solutions';
