import { solve } from '@lights/core';

export const tasks = { solve };
