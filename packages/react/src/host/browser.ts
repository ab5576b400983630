// `#host` in a browser. Everywhere else it is `elsewhere.ts`, which says what each name is for.
import type * as elsewhere from './elsewhere';

export const dealerAtHand: typeof elsewhere.dealerAtHand = undefined;

export const decodersAtHand: typeof elsewhere.decodersAtHand = undefined;

export const dailyAtHand: typeof elsewhere.dailyAtHand = undefined;

export const stagingAtHand: typeof elsewhere.stagingAtHand = undefined;

export const unprompted: typeof elsewhere.unprompted = (update) => update();
