export * from './Dice';
export * from './DiceBoard';
export { useDice, type DiceController, type UseDiceProps } from './useDice';
