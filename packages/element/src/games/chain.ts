export { BigChain as Game } from '@lights/react';
export { default as css } from 'lights:styles/chain';
export { chainHook as playable } from '../../../react/src/chain/useBigChain';
