export { decode } from '@lights/core';
