import { useState, type ReactElement } from 'react';
import type { Words } from '../labels/phrase';
import { formatSeconds } from './clock';
import type { DailyLabelSet } from './labels';
import type { DayResult } from './types';

interface ShareProps {
  readonly title: string;
  readonly result: DayResult;
  readonly streak: number;
  readonly url: string | undefined;
  readonly labels: Words<DailyLabelSet>;
}

/** A query or a hash may hold what is private to the player, and so may the path of a file. */
const addressOfPage = (): string | false =>
  location.protocol.startsWith('http') && location.origin + location.pathname;

/** A day's result, and the button that copies it. It gives nothing of the solution away. */
export function Share({ title, result, streak, url, labels }: ShareProps): ReactElement {
  const [outcome, setOutcome] = useState<'copied' | 'refused'>();
  const { status, moveCount, score, playedMs, helped } = result;
  const summary = [
    labels.sharedOutcome(status),
    score === undefined ? labels.sharedMoves(moveCount) : labels.sharedScore(score),
    playedMs !== undefined && labels.sharedTime(formatSeconds(Math.round(playedMs / 1000))),
    helped && labels.sharedHelp,
  ]
    .filter(Boolean)
    .join(' · ');
  const lines = [title, summary, streak && labels.sharedStreak(streak), url ?? addressOfPage()];
  const text = lines.filter(Boolean).join('\n');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      // There is no clipboard over plain HTTP, and a frame may lack the permission.
      setOutcome('refused');
    }
  }

  // Never in a server's HTML, so a Content-Security-Policy lets these styles through.
  return (
    <>
      <div style={{ textAlign: 'center' }}>{summary}</div>
      <button
        type="button"
        className="lights-button"
        data-action="share"
        aria-live="polite"
        onClick={copy}
        onBlur={() => outcome === 'copied' && setOutcome(undefined)}
      >
        {outcome === 'copied' ? labels.copied : labels.copyResult}
      </button>
      {outcome === 'refused' && (
        <textarea
          readOnly
          autoFocus
          rows={lines.length}
          aria-label={labels.copyResult}
          value={text}
          style={{ font: 'inherit' }}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </>
  );
}
