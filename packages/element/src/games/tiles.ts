export { NumberTiles as Game } from '@lights/react';
export { default as css } from 'lights:styles/tiles';
export { tilesHook as playable } from '../../../react/src/tiles/useNumberTiles';
