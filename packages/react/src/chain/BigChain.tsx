import { forwardRef } from 'react';
import { splitProps } from '../frame/props';
import { useHandle } from '../game/useHandle';
import { BigChainView, type BigChainViewProps } from './BigChainView';
import { binding, useChainPlay, type UseBigChainProps } from './useChainPlay';

export interface BigChainProps extends UseBigChainProps, Omit<BigChainViewProps, 'controller'> {}

/** Big Chain, as a complete game. */
export const BigChain = forwardRef<HTMLDivElement, BigChainProps>(function BigChain(props, ref) {
  const [settings, rest] = splitProps(binding, props);
  return (
    <BigChainView {...rest} ref={ref} controller={useHandle(settings, useChainPlay(settings))} />
  );
});
