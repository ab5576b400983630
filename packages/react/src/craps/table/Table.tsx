import { lastThrow, type BetMove, type SpotView } from '@lights/core/craps';
import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { ignoreSecondPress } from '../../base/ignoreSecondPress';
import { sum } from '../../dice/labels';
import type { TableProps } from '../types';
import { AREAS, keyOf, spotsOf, type Area } from './areas';
import { moveFocus } from './arrows';
import { clearing, rackAround, repeating, viewAll } from './betting';
import { Box } from './Box';
import { Caption } from './Caption';
import { describe } from './describe';
import { Puck } from './Puck';
import { Rack, type Tool } from './Rack';
import { useTableWords } from './tableLabels';
import { measureTrips } from './travel';
import { usePlayAll } from './usePlayAll';
import { useThrows } from './useThrows';

const DEFAULT_CHIP = 5;

/** The drawn layout, its caption, and the rack of chips. */
export function Table(props: TableProps): ReactElement {
  const { game, onPlay, chipStep, onFreshStart } = props;
  const labels = useTableWords(props.labels);
  const table = useRef<HTMLDivElement>(null);
  const throws = useThrows(game, props.getHistory);
  const playAll = usePlayAll(game, onPlay);
  const spots = useMemo(() => new Map(viewAll(game).map((spot) => [keyOf(spot), spot])), [game]);
  const spotAt = (area: Area): SpotView => spots.get(keyOf(area)) as SpotView;

  const firstChip = Math.max(1, Math.ceil(chipStep || DEFAULT_CHIP));
  const values = rackAround(firstChip);
  const [picked, setPicked] = useState<{ value: number; firstChip: number }>();
  const chip = picked?.firstChip === firstChip ? picked.value : firstChip;
  // A throw puts a tool away, so that the next tap bets.
  const [held, setHeld] = useState<{ tool: Tool; throws: object }>();
  const tool = held?.throws === throws ? held.tool : 'raise';
  const [tabStop, setTabStop] = useState('pass');
  const [captioned, setCaptioned] = useState<Area>();
  const [answer, setAnswer] = useState('');

  useLayoutEffect(() => {
    if (table.current && throws.isLive) measureTrips(table.current);
  }, [throws]);

  function hold(next: Tool): void {
    setHeld({ tool: next, throws });
    setCaptioned(undefined);
  }

  function startAfresh(event: MouseEvent): void {
    ignoreSecondPress(event);
    // The button is about to go, and the focus must not go with it.
    table.current?.querySelector<HTMLElement>('[data-key="pass"]')?.focus({ preventScroll: true });
    onFreshStart?.();
  }

  const playing = (moves: BetMove[]): (() => void) | undefined =>
    moves.length ? () => playAll(moves) : undefined;
  const { results } = lastThrow(game);

  return (
    <div
      ref={table}
      className="lights-table"
      data-tool={tool}
      data-live={throws.isLive || undefined}
    >
      <Caption
        bet={captioned && describe(game, spotAt(captioned), labels)}
        tool={tool}
        labels={labels}
      />
      <div
        role="toolbar"
        className="lights-layout"
        aria-label={labels.table}
        aria-description={labels.tableKeys}
        onKeyDown={moveFocus}
      >
        <span data-stop="house" />
        {AREAS.map((area) => (
          <Box
            key={keyOf(area)}
            game={game}
            spots={spotsOf(area).map(spotAt)}
            results={results}
            throwCount={throws.count}
            tool={tool}
            chip={chip}
            isTabStop={keyOf(area) === tabStop}
            isHit={throws.count > 0 && keyOf(area) === `place-${sum(game.faces)}`}
            labels={labels}
            onPlay={onPlay}
            // The changing space makes a screen reader say the same words again.
            onAnswer={(text) => setAnswer(text === answer ? `${text}\xa0` : text)}
            onHover={() => setCaptioned(area)}
            onFocus={() => {
              setTabStop(keyOf(area));
              setCaptioned(area);
            }}
          >
            <Puck box={keyOf(area)} throws={throws} labels={labels} />
          </Box>
        ))}
      </div>
      <Rack
        values={values}
        chip={chip}
        tool={tool}
        readOnly={!onPlay}
        labels={labels}
        onTool={hold}
        onChip={(value) => {
          setPicked({ value, firstChip });
          hold('raise');
        }}
        onClear={playing(clearing([...spots.values()]))}
        onRepeat={playing(repeating(game, throws.lastDecided))}
      />
      {onPlay && onFreshStart && (
        <div className="lights-fresh">
          <button type="button" className="lights-button" data-primary onClick={startAfresh}>
            {labels.freshStart}
          </button>
        </div>
      )}
      <div className="lights-unseen" aria-live="polite">
        {answer}
      </div>
    </div>
  );
}
