import { hint, solve } from '@lights/core/chain';

export const tasks = { hint, solve };
