export { rules } from '@lights/core/craps';
export { Craps as Game } from '@lights/react';
export { default as css } from 'lights:styles/craps';
