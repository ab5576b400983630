export { Dice as Game } from '@lights/react';
export { default as css } from 'lights:styles/dice';
export { diceHook as playable } from '../../../react/src/dice/useDice';
