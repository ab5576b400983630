export * from './NumberTiles';
export * from './TilesBoard';
export * from './useTilesBoard';
export { useNumberTiles, type TilesController, type UseNumberTilesProps } from './useNumberTiles';
