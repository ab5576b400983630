import { loadDealers } from './laterDealers';

export { rules } from '@lights/core';
export { TogglePuzzle as Game } from '@lights/react';
export { default as css } from 'lights:styles/toggle';

export const later = { load: loadDealers, neededFor: ['par', 'unique'] };
