export { rules } from '@lights/core';
export { TogglePuzzle as Game } from '@lights/react';
export { default as css } from 'lights:styles/toggle';
export { waitForDealer as prepare } from '../later/waitForDealer';
