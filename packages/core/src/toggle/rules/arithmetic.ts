export function gcd(one: number, other: number): number {
  return other ? gcd(other, one % other) : one;
}

export function lcm(one: number, other: number): number {
  return (one / gcd(one, other)) * other;
}
