// The modules that `build/element.ts` makes.

declare module 'lights:styles/*' {
  const css: string;
  export default css;
}

declare module 'lights:games' {
  const games: readonly import('./view').Tag[];
  export default games;
}

declare module 'lights:props' {
  export type PlainProps = Record<import('./tags').Kind, object>;
}
