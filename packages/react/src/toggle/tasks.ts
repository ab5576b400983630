import { create, solve } from '@lights/core';

export const tasks = { create, solve };
