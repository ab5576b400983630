export { decode } from '@lights/core/craps';
