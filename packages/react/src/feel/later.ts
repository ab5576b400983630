import { partOf } from '../base/part';

type Motion = typeof import('./motion');

const motion = partOf<Motion>(() => import('./motion'));

const wantsMotion = (): boolean =>
  typeof matchMedia === 'function' && matchMedia('(prefers-reduced-motion: no-preference)').matches;

/** Fetches the effects, once a player comes near. A game plays as well without them. */
export function prepareMotion(): void {
  if (!motion.module && wantsMotion()) motion.load().catch(() => {});
}

/** Starts an effect just before the next paint, so that it is no part of the click's own work. */
export function startMotion(effect: (motion: Motion) => void): void {
  const { module } = motion;
  if (module) requestAnimationFrame(() => wantsMotion() && effect(module));
}
