// What loads only when the player asks for it.
export { Advice } from './Advice';
export { Settings } from './Settings';
