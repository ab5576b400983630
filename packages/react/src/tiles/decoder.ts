export { decode } from '@lights/core/tiles';
