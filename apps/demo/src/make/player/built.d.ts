/** The script and the styles of `main.tsx`, which `build/player.ts` makes. */
declare module 'lights:player' {
  const player: { readonly script: string; readonly styles: string };
  export default player;
}
