export { rules } from '@lights/core/tiles';
export { NumberTiles as Game } from '@lights/react';
export { default as css } from 'lights:styles/tiles';
