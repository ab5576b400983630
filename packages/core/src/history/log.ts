/**
 * A list that is never changed, yet takes another item in constant time: a tree of short arrays,
 * of which a longer list shares all but the last. It is plain data.
 */
export interface Log<Item> {
  readonly length: number;
  readonly tree: Item[][][][];
}

const BITS = 5;
const MASK = 2 ** BITS - 1;

export function emptyLog<Item>(): Log<Item> {
  return { length: 0, tree: [] };
}

/** Where an item stands at each level of the tree, from the top. */
function pathTo(index: number): number[] {
  return [index >> (3 * BITS), (index >> (2 * BITS)) & MASK, (index >> BITS) & MASK, index & MASK];
}

export function itemAt<Item>({ tree }: Log<Item>, index: number): Item {
  const [bough, branch, twig, leaf] = pathTo(index);
  return tree[bough][branch][twig][leaf];
}

/** The first `index` items of `log`, and then `item`. */
export function endWith<Item>({ tree }: Log<Item>, index: number, item: Item): Log<Item> {
  const [bough, branch, twig, leaf] = pathTo(index);
  const leaves = cutAndAdd(tree[bough]?.[branch]?.[twig], leaf, item);
  const twigs = cutAndAdd(tree[bough]?.[branch], twig, leaves);
  const branches = cutAndAdd(tree[bough], branch, twigs);
  return { length: index + 1, tree: cutAndAdd(tree, bough, branches) };
}

function cutAndAdd<T>(list: T[] | undefined, length: number, last: T): T[] {
  const copy = list?.slice(0, length) ?? [];
  copy.push(last);
  return copy;
}
