import type { Group } from '../groups';
import { chroma, distance, lightness, meanLook, spotsOf, type Look } from '../looks';
import { mean } from '../numbers';

/** What speaks for a look being the lit one, each from 0 to 255. */
interface Signs {
  readonly look: Look;
  readonly light: number;
  /** Its strongest channel: pure red or blue is as bright as that colour gets. */
  readonly peak: number;
  readonly vivid: number;
  /** How far it is from the page. */
  readonly contrast: number;
}

/**
 * Unlit first. A light is brighter and more colourful than a cell that is off, and stands out more
 * from the page. Between greys, brightness says little: dark ink on a light page is as usual.
 */
export function orderStates(
  groups: readonly Group[],
  page: Look | undefined,
): { order: Look[]; isSure: boolean } {
  const signs = groups.map(({ look }) => signsOf(look, page));
  const isGrey = signs.every(({ vivid }) => vivid < 20);
  const glow = ({ light, peak, vivid, contrast }: Signs): number =>
    isGrey && page ? contrast + 0.2 * light : 0.5 * (light + peak) + 0.7 * vivid + 0.3 * contrast;
  signs.sort((first, second) => glow(first) - glow(second));
  return {
    order: signs.map(({ look }) => look),
    isSure: signs.length === 2 && isClearlyLit(signs[1], signs[0]),
  };
}

function signsOf(look: Look, page: Look | undefined): Signs {
  const rings = spotsOf(look);
  const color = meanLook(rings);
  const contrast = page ? mean(rings.map((ring) => distance(ring, page))) : 0;
  return {
    look,
    light: lightness(color),
    peak: Math.max(...color),
    vivid: chroma(color),
    contrast,
  };
}

/** Whether two signs agree, and none speaks against them. */
function isClearlyLit(on: Signs, off: Signs): boolean {
  const isBrighter = on.light > off.light + 10;
  const standsOut = on.contrast > off.contrast + 10;
  const isMoreVivid = on.vivid > off.vivid + 40;
  const isOffDull = off.vivid < 60;
  if (isMoreVivid && isOffDull) return isBrighter || (standsOut && on.peak > off.peak - 30);
  const isContradicted = on.vivid < off.vivid - 20 || (!isOffDull && on.peak < off.peak + 50);
  return isBrighter && (standsOut || isMoreVivid) && !isContradicted;
}
