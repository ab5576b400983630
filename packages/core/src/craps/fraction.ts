/** An exact chance, pay or house edge, in lowest terms. */
export interface Fraction {
  /** The number above the line, which carries the sign. */
  readonly numerator: number;
  /** The number below the line, which is always positive. */
  readonly denominator: number;
}

export function divide(numerator: number, denominator: number): Fraction {
  const divisor = commonDivisor(Math.abs(numerator), denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

export function add(a: Fraction, b: Fraction): Fraction {
  return divide(
    a.numerator * b.denominator + b.numerator * a.denominator,
    a.denominator * b.denominator,
  );
}

export function subtract(a: Fraction, b: Fraction): Fraction {
  return add(a, { numerator: 0 - b.numerator, denominator: b.denominator });
}

function commonDivisor(a: number, b: number): number {
  return b ? commonDivisor(b, a % b) : a;
}
