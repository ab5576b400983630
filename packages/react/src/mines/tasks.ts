import { explain, hint, probabilities } from '@lights/core/mines';

export const tasks = { explain, hint, probabilities };
