export { rules } from '@lights/core/mines';
export { Minesweeper as Game } from '@lights/react';
export { default as css } from 'lights:styles/mines';
