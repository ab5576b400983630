import { create, repairs, solve } from '@lights/core';

export const tasks = { create, repairs, solve };
