type Motion = typeof import('./motion');

let motion: Motion | undefined;

const wantsMotion = (): boolean =>
  typeof matchMedia === 'function' && matchMedia('(prefers-reduced-motion: no-preference)').matches;

/** Fetches the effects, once a player comes near. A game plays as well without them. */
export function prepareMotion(): void {
  if (motion || !wantsMotion()) return;
  import('./motion').then(
    (loaded) => (motion = loaded),
    () => {},
  );
}

/** Starts an effect just before the next paint, so that it is no part of the click's own work. */
export function startMotion(effect: (motion: Motion) => void): void {
  const loaded = motion;
  if (loaded) requestAnimationFrame(() => wantsMotion() && effect(loaded));
}
