import { hint } from '@lights/core/tiles';

export const tasks = { hint };
