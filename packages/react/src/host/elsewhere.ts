// `#host` on a server and in a site's tests.
import { decode as toggle } from '@lights/core';
import { decode as chain } from '@lights/core/chain';
import { decode as craps } from '@lights/core/craps';
import { decode as dice } from '@lights/core/dice';
import * as core from '@lights/core/internal';
import { decode as mines } from '@lights/core/mines';
import { decode as tiles } from '@lights/core/tiles';
import * as React from 'react';
import * as daily from '../daily/DailyGame';
import * as staging from '../scene/staging';

/** The dealer that a page fetches later. A server must draw its board at once. */
export const dealerAtHand: { readonly dealer: core.Dealer } | undefined = { dealer: core.dealer };

const decoders = {
  toggle: { decode: toggle },
  mines: { decode: mines },
  chain: { decode: chain },
  dice: { decode: dice },
  craps: { decode: craps },
  tiles: { decode: tiles },
};

/** What reads each game's `code`, likewise. */
export const decodersAtHand: typeof decoders | undefined = decoders;

/** And the daily. */
export const dailyAtHand: typeof daily | undefined = daily;

/** What draws a `scene`, likewise. */
export const stagingAtHand: typeof staging | undefined = staging;

/** Makes an update that the game came to by itself, and that a test therefore cannot wrap in `act`. */
export function unprompted(update: () => void): void {
  const isInTest = Reflect.get(globalThis, 'IS_REACT_ACT_ENVIRONMENT');
  // React 18.2 has it under the second name, and a production build under neither.
  const [act] = ['act', 'unstable_act'].flatMap((name) => Reflect.get(React, name) ?? []);
  if (isInTest && act) act(update);
  else update();
}
