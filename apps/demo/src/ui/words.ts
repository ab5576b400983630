export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

export const presses = (amount: number): string => count(amount, 'press', 'presses');

export const placeOf = (cell: number, cols: number): string =>
  `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
