import { isInProgress } from '@lights/core/internal';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { discard, type SavedGame } from '../storage/saves';
import { Card } from '../ui/Card';
import { count } from '../ui/words';
import { nameOf } from './names';
import { RemoveButton } from './RemoveButton';

interface UnfinishedProps {
  readonly saves: readonly SavedGame[];
  readonly onChange: () => void;
}

export function Unfinished({ saves, onChange }: UnfinishedProps): ReactElement {
  const unreadable = saves.filter(({ save }) => !save).length;
  const rows = saves.flatMap((game, index) => {
    const { route, save, kept } = game;
    if (!save || !isInProgress(save.timeline)) return [];
    const name = nameOf(route, save.timeline.game) + (kept ? ', under other settings' : '');
    function remove(): void {
      discard(game);
      onChange();
    }
    return (
      <li key={index}>
        {kept ? <span>{name}</span> : <Link href={route}>{name}</Link>}
        <span>{count(save.timeline.cursor, 'move')}</span>
        <RemoveButton name={name} onRemove={remove}>
          Discard
        </RemoveButton>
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
