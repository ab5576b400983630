import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { gameKey } from '../storage/gameKeys';
import { isInProgress, type SavedGame } from '../storage/saves';
import { Card } from '../ui/Card';
import { count } from '../ui/words';
import { nameOf } from './names';

interface UnfinishedProps {
  readonly saves: readonly SavedGame[];
  readonly onChange: () => void;
}

export function Unfinished({ saves, onChange }: UnfinishedProps): ReactElement {
  const unreadable = saves.filter(({ timeline }) => !timeline).length;
  const rows = saves.flatMap(({ slot, route, timeline }) => {
    if (!timeline || !isInProgress(timeline)) return [];
    const name = nameOf(route, timeline.game.kind);
    function discard(): void {
      if (!confirm(`Discard this game? ${name}`)) return;
      localStorage.removeItem(gameKey(slot));
      onChange();
    }
    return (
      <li key={slot}>
        <Link href={route}>{name}</Link>
        <span>{count(timeline.cursor, 'move')}</span>
        <button
          type="button"
          className="button small"
          aria-label={`Discard ${name}`}
          onClick={discard}
        >
          Discard
        </button>
      </li>
    );
  });
  return (
    <Card title="Games in progress">
      {rows.length ? (
        <ul className="rows">{rows}</ul>
      ) : (
        <p className="note">A game that you leave waits for you here.</p>
      )}
      {unreadable > 0 && (
        <p className="note">
          {count(unreadable, 'save')} cannot be read by this version. Such saves are kept, and go
          into an export.
        </p>
      )}
    </Card>
  );
}
