export * from './Craps';
export * from './CrapsBoard';
export { useCraps, type CrapsController, type UseCrapsProps } from './useCraps';
