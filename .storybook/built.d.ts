declare module 'lights:described-props' {
  const games: import('../build/props.ts').PropsByGame;
  export default games;
}
