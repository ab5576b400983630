// A grid of lamps has neither dials nor switches.
import { createElement, type ComponentProps, type ReactNode } from 'react';
import { moduleOf } from '../loaded';
import { loadVariants } from './parts';

type Variants = typeof import('./variants');

export function Dial(props: ComponentProps<Variants['Dial']>): ReactNode {
  const variants = moduleOf(loadVariants);
  return variants && createElement(variants.Dial, props);
}

export function Switches(props: ComponentProps<Variants['Switches']>): ReactNode {
  const variants = moduleOf(loadVariants);
  return variants && createElement(variants.Switches, props);
}
