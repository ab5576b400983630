export { rules } from '@lights/core/dice';
export { Dice as Game } from '@lights/react';
export { default as css } from 'lights:styles/dice';
