import type { Game } from '@lights/core';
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

/** Each link has a save of its own, and two of one kind and size differ in their endings. */
function sharedName(link: string, game?: Game): string {
  const name = sectionOf(`/${/^[a-z]*/.exec(link)?.[0]}`)?.name ?? 'Lights Out';
  const size = game && 'rows' in game && 'cols' in game ? ` ${game.rows}×${game.cols}` : '';
  const ending = link.split('.').map((part) => part.slice(-4));
  return `Shared ${name}${size}, link …${ending.join('.')}`;
}

/** A saved game's route, or a result's id after a `/`, in a player's words. */
export function nameOf(route: string, game?: Game): string {
  const [, page, first = '', size = '', par] = route.split('/');
  if (page === 'g') return sharedName(first, game);
  if (page === 'campaign') return `Campaign: level ${first}`;
  if (page === 'daily') return `Daily: ${first}`;
  if (page === 'play') {
    const name = VARIANTS[first as VariantName]?.name ?? first;
    return `${name}: ${size.replace('x', '×')}${par ? `, par ${par}` : ''}`;
  }
  return [sectionOf(route)?.name ?? page, detailOf(route.slice(1))].filter(Boolean).join(': ');
}
