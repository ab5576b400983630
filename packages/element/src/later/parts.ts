// Code that most tags can be played without. The build puts the stand-ins of this folder in its
// place, and it loads just after the game shows, or before where a tag's props need it.
import type { Load } from '../loaded';
import { attributeOf } from '../props';

export interface Part {
  readonly load: Load<object>;
  readonly neededFor: readonly string[];
}

export const loadDealers = (): Promise<typeof import('./dealers')> => import('./dealers');
export const loadVariants = (): Promise<typeof import('./variants')> => import('./variants');

/** By the kind of game. */
export const PARTS: Readonly<Record<string, readonly Part[] | undefined>> = {
  toggle: [
    { load: loadDealers, neededFor: ['par', 'unique'] },
    {
      load: loadVariants,
      neededFor: ['buttons', 'positions', 'face', 'numbered', 'value', 'defaultValue'],
    },
  ],
};

/** A tag that is not defined yet has read none of its attributes. */
export const needs = (element: Element, { neededFor }: Part): boolean =>
  neededFor.some(
    (name) => element.hasAttribute(attributeOf(name)) || Reflect.get(element, name) !== undefined,
  );
