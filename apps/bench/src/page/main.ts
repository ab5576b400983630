import '@lights/react/styles.css';
import * as corners from './corners';
import { measureFunctions, measureHook } from './headless';
import { measureComponent, measureDemo } from './onScreen';
import './plain.css';
import { race } from './race';
import { setUp } from './subjects';
import type { Bench } from './types';

const SURFACES = {
  function: measureFunctions,
  hook: measureHook,
  component: measureComponent,
  demo: measureDemo,
};

const bench: Bench = {
  ...corners,
  race,
  async measure(game, size, surface) {
    const own = setUp(game, size);
    return own && SURFACES[surface](own);
  },
};

Object.assign(window, { bench });
