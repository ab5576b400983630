import type { Game } from '@lights/core';
import type { Scoring } from '@lights/core/chain';
import { isLightsOut, thingOf } from '../editor/naming';
import { readSheet } from '../editor/sheet';
import { SCORING_NAMES } from '../games/scoringNames';
import { VARIANTS, type VariantName } from '../play/variants';
import { sectionOf } from '../shell/sections';
import { attempt } from '../ui/attempt';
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

/** "Minesweeper 9×9", or by what its sender called its parts: "plate puzzle". */
function kindOf(link: string, game?: Game): string {
  const section = sectionOf(`/${/^[a-z]*/.exec(link)?.[0]}`);
  const sheet = section ? undefined : attempt(() => readSheet(link)).value;
  if (sheet && !isLightsOut(sheet)) return `${thingOf(sheet)} puzzle`;
  const size = game && 'rows' in game && 'cols' in game ? ` ${game.rows}×${game.cols}` : '';
  return (section?.name ?? 'Lights Out') + size;
}

/** Each link has a save of its own, and two of one kind and size differ in their endings. */
function sharedName(link: string, game?: Game): string {
  const ending = link.split('.').map((part) => part.slice(-4));
  return `Shared ${kindOf(link, game)}, link …${ending.join('.')}`;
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
