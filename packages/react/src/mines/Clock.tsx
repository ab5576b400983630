import { useEffect, useState } from 'react';
import type { MinesController } from './useMinesweeper';

type ClockProps = Pick<MinesController, 'playedMs' | 'runningSince' | 'status'>;

/** Whole seconds in play, and hundredths at the end. It ticks alone: the board is not drawn again. */
export function Clock({ playedMs, runningSince, status }: ClockProps): string {
  const [now, setNow] = useState(0);
  const ms = playedMs + (runningSince === undefined ? 0 : Math.max(0, now - runningSince));
  useEffect(() => {
    if (runningSince === undefined) return;
    const toNextSecond = 1000 - ((playedMs + Date.now() - runningSince) % 1000);
    const timer = setTimeout(() => setNow(Date.now()), toNextSecond);
    return () => clearTimeout(timer);
  }, [playedMs, runningSince, now]);
  return status === 'playing' ? `${Math.floor(ms / 1000)}` : (ms / 1000).toFixed(2);
}
