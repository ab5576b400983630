export { Minesweeper as Game } from '@lights/react';
export { default as css } from 'lights:styles/mines';
export { minesHook as playable } from '../../../react/src/mines/useMinesweeper';
