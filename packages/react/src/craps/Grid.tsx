import type { Size } from '@lights/core';
import type { CrapsGame } from '@lights/core/craps';
import type { ReactElement } from 'react';
import { Grid as Tray } from '../dice/Grid';
import { sum } from '../dice/labels';
import { Later } from '../frame/Later';
import { loadTable } from './loadTable';
import { POINTS } from './points';
import { rollOf } from './roll';
import type { TableProps } from './types';

/** The shape that suits a table, for a page that works out a width from a height. */
export const drawnSize = ({ chips }: CrapsGame): Size | undefined =>
  chips === null ? undefined : { rows: 5, cols: 8 };

/** The dice and, in a game with chips, the table. */
export function Grid(props: TableProps): ReactElement {
  const { game, labels, onPlay } = props;
  const tray = (
    <Tray
      {...props}
      game={{ faces: game.faces, rolls: sum(game.totals) }}
      onPlay={onPlay && (() => onPlay(rollOf(game)))}
    />
  );
  if (game.chips === null) return tray;
  return (
    <div className="lights-craps">
      <div>
        {/* What a server draws. It keeps the table's room, so nothing moves when that comes. */}
        <div className="lights-felt" aria-hidden>
          {POINTS.map((point) => (
            <span key={point}>{point}</span>
          ))}
        </div>
        <Later load={loadTable} labels={labels}>
          {({ Table }) => <Table {...props} />}
        </Later>
        {tray}
      </div>
    </div>
  );
}
