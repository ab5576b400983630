import { unprompted } from '#host';
import { HEARTBEAT_MS } from '@lights/core/session';
import { useEffect, useState } from 'react';
import type { MinesController } from './useMinesweeper';

interface ClockProps {
  readonly controller: MinesController;
  readonly format: (value: number, digits?: number) => string;
}

/** Whole seconds in play, and hundredths at the end. It ticks alone: the board is not drawn again. */
export function Clock({ controller, format }: ClockProps): string {
  const { playedMs, runningSince, status, session } = controller;
  const [now, setNow] = useState(0);
  const ms = playedMs + (runningSince === undefined ? 0 : Math.max(0, now - runningSince));
  useEffect(() => {
    if (runningSince === undefined) return;
    const toNextSecond = 1000 - ((playedMs + session.now() - runningSince) % 1000);
    const due = session.now() + toNextSecond;
    const timer = setTimeout(
      () =>
        unprompted(() => {
          // After the device's sleep, the session first takes that time out.
          if (session.now() - due > HEARTBEAT_MS) session.sync();
          setNow(session.now());
        }),
      toNextSecond,
    );
    return () => clearTimeout(timer);
  }, [playedMs, runningSince, now, session]);
  return status === 'playing' ? format(Math.floor(ms / 1000)) : format(ms / 1000, 2);
}
