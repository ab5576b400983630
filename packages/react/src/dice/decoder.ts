export { decode } from '@lights/core/dice';
