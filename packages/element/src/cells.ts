// What a page can do to the cells in a shadow root: style them as parts, and draw their insides.
import { Component, h, isValidElement, options, type ComponentChildren, type VNode } from 'preact';

type RenderCell = (cell: object) => unknown;

/** A selector cannot test the attributes of a part, so what they say goes into its names. */
function partsOf(attributes: Record<string, unknown>): string | undefined {
  const { 'data-cell': cell, 'data-switch': press, 'data-state': state } = attributes;
  if (cell === undefined && press === undefined) return undefined;
  const names = cell === undefined ? ['switch', `switch-${press}`] : ['cell', `cell-${cell}`];
  if (state !== undefined) names.push(`state-${state}`);
  if (attributes['data-hint'] !== undefined) names.push('hint');
  return names.join(' ');
}

/** Makes a `::part` of every cell and switch, whichever component draws it. */
export function nameParts(): void {
  const next = options.vnode;
  options.vnode = (vnode: VNode<Record<string, unknown>>) => {
    const part = typeof vnode.type === 'string' && partsOf(vnode.props);
    if (part) vnode.props.part = part;
    next?.(vnode);
  };
}

interface DrawnProps {
  readonly node: Node;
  readonly by: RenderCell;
  readonly about: string;
}

/** Holds a node of the page's. It stays while the pointer or the focus passes over its cell. */
class Drawn extends Component<DrawnProps> {
  override shouldComponentUpdate({ by, about }: DrawnProps): boolean {
    return by !== this.props.by || about !== this.props.about;
  }

  render({ node }: DrawnProps): ComponentChildren {
    const ref = (holder: Element | null): void => holder?.replaceChildren(node);
    return h('span', { 'data-drawn': '', ref });
  }
}

function childOf(drawn: unknown, by: RenderCell, cell: object): unknown {
  if (Array.isArray(drawn)) return drawn.map((each) => childOf(each, by, cell));
  if (!drawn || typeof drawn !== 'object' || isValidElement(drawn)) return drawn;
  // Not `instanceof`: the node may be of another frame.
  if ('nodeType' in drawn)
    return h(Drawn, { node: drawn as Node, by, about: JSON.stringify(cell) });
  throw new Error('renderCell must return text or a DOM node, as document.createElement gives');
}

const adapted = new WeakMap<RenderCell, RenderCell>();

/** The page's `renderCell`, which may return DOM nodes, as one for Preact. Each has only one. */
export function withNodes(given: unknown): RenderCell | undefined {
  const renderCell = given as RenderCell | undefined;
  if (renderCell && !adapted.has(renderCell)) {
    adapted.set(renderCell, (cell) => childOf(renderCell(cell), renderCell, cell));
  }
  return renderCell && adapted.get(renderCell);
}
