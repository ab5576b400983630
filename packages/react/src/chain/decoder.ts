export { decode } from '@lights/core/chain';
