import { chainScore } from '@lights/core/chain';
import { SCORINGS } from '@lights/core/internal';
import { addDays, isDate, today } from '@lights/core/daily';
import { LEVELS as MINES_LEVELS } from '@lights/core/mines';
import { levelId, LEVELS } from '../campaign/levels';
import { dailyOf } from '../daily/calendar';
import { readSetup, routeOf } from '../play/setup';
import type { Best } from '../storage/results';

interface Bounds {
  readonly measure: Best['measure'];
  readonly least?: number;
  readonly most?: number;
}

/** Tomorrow's puzzle can be played, and the file may come from where it is tomorrow already. */
const DAYS_AHEAD = 2;
const STANDARD_BONUS = 1000;

function minesBounds(id: string): Bounds | undefined {
  const board = id.replace(/^mines\/|\/no-guessing$/g, '');
  const [cols, rows, mines] = /^(\d+)x(\d+)\/(\d+)-mines$/.exec(board)?.slice(1).map(Number) ?? [];
  const exists = Object.hasOwn(MINES_LEVELS, board) || mines < rows * cols;
  return exists ? { measure: 'time' } : undefined;
}

function chainBounds(id: string): Bounds | undefined {
  const [, rows, cols, rule = 'pairs'] =
    /^chain\/(\d{1,5})x(\d{1,5})\/\d+-colours(?:\/(\w+)-scoring)?$/.exec(id) ?? [];
  const scoring = SCORINGS.find((name) => name === rule);
  if (!rows || !scoring) return undefined;
  const oneChain = chainScore(scoring, Number(rows) * Number(cols));
  return { measure: 'score', most: oneChain + (scoring === 'standard' ? STANDARD_BONUS : 0) };
}

function boundsOf(id: string): Bounds | undefined {
  const [page, first, size, par] = id.split('/');
  switch (page) {
    case 'campaign': {
      const level = LEVELS.find((each) => levelId(each) === id);
      return level && { measure: 'presses', least: level.par };
    }
    case 'daily': {
      const date = id.slice('daily/'.length);
      const hasCome = isDate(date) && date <= addDays(today(), DAYS_AHEAD);
      return hasCome ? { measure: 'presses', least: dailyOf(date).par } : undefined;
    }
    case 'play': {
      const setup = readSetup({ variant: first, size, par });
      return setup && routeOf(setup) === `/${id}` ? { measure: 'time' } : undefined;
    }
    case 'dice': {
      const [count, sides] = /^dice\/(\d+)d(\d+)$/.exec(id)?.slice(1).map(Number) ?? [];
      return count ? { measure: 'score', least: count, most: count * sides } : undefined;
    }
    case 'mines':
      return minesBounds(id);
    case 'chain':
      return chainBounds(id);
    case 'tiles':
    case 'craps':
      return { measure: 'score' };
  }
}

/** Whether some play on this site could give the result. */
export function isPossible(id: string, { measure, value }: Best): boolean {
  const { measure: expected, least = 0, most = Infinity } = boundsOf(id) ?? {};
  return measure === expected && value >= least && value <= most;
}
