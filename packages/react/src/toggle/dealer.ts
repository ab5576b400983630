export { dealer } from '@lights/core/internal';
