// Words as vectors modulo 2.

/** A linear map from words to words: a table of the image of each value of each byte. */
export type Linear = Int32Array;

/** From the image of each bit. */
export function linearMap(images: number[]): Linear {
  const spareBits = images.length & 7;
  const map = new Int32Array(256 * (images.length >> 3) + (spareBits && 1 << spareBits));
  for (let bit = 0; bit < images.length; bit++) {
    const base = (bit >> 3) * 256;
    const value = 1 << (bit & 7);
    for (let low = 0; low < value; low++) map[base + value + low] = map[base + low] ^ images[bit];
  }
  return map;
}

export function imageOf(map: Linear, bits: number): number {
  let image = 0;
  for (let base = 0; base < map.length; base += 256)
    image ^= map[base + ((bits >> (base >> 5)) & 255)];
  return image;
}

export function bitAt(words: Int32Array, at: number): number {
  return (words[at >> 5] >> (at & 31)) & 1;
}
