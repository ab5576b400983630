export { decode } from '@lights/core/mines';
