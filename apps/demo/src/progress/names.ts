import type { Scoring } from '@lights/core/chain';
import { SCORING_NAMES } from '../games/scoringNames';
import { VARIANTS, type VariantName } from '../play/variants';
import { sectionOf } from '../shell/sections';
import { capital, count } from '../ui/words';

function inWords(part: string): string {
  const [, amount, things] = /^(\d+)-(\w+)s$/.exec(part) ?? [];
  if (things) return count(Number(amount), things);
  const scoring = part.replace(/-scoring$/, '');
  if (Object.hasOwn(SCORING_NAMES, scoring)) return `scoring ${SCORING_NAMES[scoring as Scoring]}`;
  return part.replaceAll('-', ' ').replace(/(\d)x(\d)/, '$1×$2');
}

/** The parts of a result's id after its game, as words: `mines/9x9/10-mines` is "9×9, 10 mines". */
export const detailOf = (id: string): string =>
  capital(id.split('/').slice(1).map(inWords).join(', '));

/** A saved game's route, or a result's id after a `/`, in a player's words. */
export function nameOf(route: string, kind?: string): string {
  const [, page, first, size = '', par] = route.split('/');
  if (page === 'g') return `Shared game: ${sectionOf(`/${kind}`)?.name ?? 'Lights Out'}`;
  if (page === 'campaign') return `Campaign: level ${first}`;
  if (page === 'daily') return `Daily: ${first}`;
  if (page === 'play') {
    const name = VARIANTS[first as VariantName]?.name ?? first;
    return `${name}: ${size.replace('x', '×')}${par ? `, par ${par}` : ''}`;
  }
  return [sectionOf(route)?.name ?? page, detailOf(route.slice(1))].filter(Boolean).join(': ');
}
