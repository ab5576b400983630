import type { ReactElement } from 'react';
import { formatBest, useResults } from '../storage/results';
import { forgetRounds, tally, useTallies } from '../storage/rounds';
import { Card } from '../ui/Card';
import { Figures } from '../ui/Figures';
import { detailOf } from './names';
import { RemoveButton } from './RemoveButton';

/** Wins, streaks and the best time at one level, which is named as its result is. */
export function MinesRecord({ level }: { readonly level: string }): ReactElement {
  const { played, won, helped, streak, longestStreak } = useTallies().get(level) ?? tally([]);
  const best = useResults()[level];
  const name = `Minesweeper record: ${detailOf(level)}`;
  return (
    <Card title={name}>
      <div className="record">
        <Figures
          figures={{
            Played: played,
            Wins: played ? `${won} (${Math.round((100 * won) / played)}%)` : 0,
            'With help': helped,
            Streak: streak,
            'Best streak': longestStreak,
            'Best time': best?.value && !best.helped ? formatBest(best) : '–',
          }}
        />
      </div>
      <div className="actions">
        <p className="note">
          Each board counts once, by its first end. A loss, a win with help or a board given up ends
          the streak.
        </p>
        {played > 0 && (
          <RemoveButton name={name} onRemove={() => forgetRounds(level)}>
            Reset
          </RemoveButton>
        )}
      </div>
    </Card>
  );
}
