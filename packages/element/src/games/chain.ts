export { rules } from '@lights/core/chain';
export { BigChain as Game } from '@lights/react';
export { default as css } from 'lights:styles/chain';
