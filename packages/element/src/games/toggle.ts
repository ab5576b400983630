export { TogglePuzzle as Game } from '@lights/react';
export { default as css } from 'lights:styles/toggle';
export { toggleHook as playable } from '../../../react/src/toggle/useTogglePuzzle';
