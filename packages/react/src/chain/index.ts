export * from './BigChain';
export * from './ChainBoard';
export * from './useChainBoard';
export { useBigChain, type ChainController, type UseBigChainProps } from './useBigChain';
export { solveChain } from './solver';
