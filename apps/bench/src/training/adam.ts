/** Gives a function that moves `weights` one step of Adam, in the direction of `gradient`. */
export function createAdam(weights: Float64Array): (gradient: Float64Array, rate: number) => void {
  const means = new Float64Array(weights.length);
  const squares = new Float64Array(weights.length);
  let warmth = 0;
  return (gradient, rate) => {
    warmth += 0.002 * (1 - warmth);
    for (let at = 0; at < weights.length; at++) {
      means[at] += 0.1 * (gradient[at] - means[at]);
      squares[at] += 0.002 * (gradient[at] ** 2 - squares[at]);
      weights[at] += (rate * means[at]) / (Math.sqrt(squares[at] / warmth) + 0.001);
    }
  };
}
