export { Craps as Game } from '@lights/react';
export { default as css } from 'lights:styles/craps';
export { crapsHook as playable } from '../../../react/src/craps/useCraps';
