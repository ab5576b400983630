import { solve } from '@lights/core/chain';

export const tasks = { solve };
