import { FLAGGED, LEVELS, toPositionText, type MinesView } from '@lights/core/mines';
import { MinesBoard } from '@lights/react';
import { cellOf } from '@lights/react/internal';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { addressOf } from '../link/links';
import { PickButton, PictureButtons } from '../picture/PictureButtons';
import { PictureReader } from '../picture/PictureReader';
import { MAX_SIDE } from '../play/setup';
import { BrokenLink } from '../shell/DeadEnd';
import { Page, Stage } from '../shell/Page';
import { showingGame } from '../shell/showGame';
import { useBoardInRoute } from '../solve/useBoardInRoute';
import { useTheme } from '../storage/settings';
import { useAccount } from '../ui/accounts';
import { attempt } from '../ui/attempt';
import { Card } from '../ui/Card';
import { Choice } from '../ui/Choice';
import { CopyButton } from '../ui/CopyButton';
import { Problem } from '../ui/Problem';
import { Stepper } from '../ui/Stepper';
import { TextEntry } from '../ui/text/TextEntry';
import { useMessage } from '../ui/useMessage';
import { WhatWasRead, type Account } from '../ui/WhatWasRead';
import { capital } from '../ui/words';
import { BRUSHES, brushOfKey } from './brushes';
import './odds.css';
import { BENCH, clear, paint, resize } from './position';
import { accountFor, readPosition } from './readPosition';
import { useOdds } from './useOdds';

const SIZES = ['beginner', 'intermediate', 'expert'] as const;
/** A board of no more cells a side is wholly in view on a phone. */
const SMALL_SIDE = 10;

export default function OddsPage(): ReactElement {
  const { board, set, undo } = useBoardInRoute(BENCH);
  const theme = useTheme();
  const [brush, setBrush] = useState(1);
  const account = useAccount(board.value && BENCH.write(board.value));
  const [problem, setProblem] = useMessage();
  // The board scrolls to its hint, which must not pull away what the player is editing.
  const [showsHint, setShowsHint] = useState(true);
  const top = useRef<HTMLDivElement>(null);
  const { chances, hint, headline, detail } = useOdds(board.value);
  if (!board.value) return <BrokenLink problem={board.problem} />;
  const view = board.value;
  const { rows, cols, mines } = view;

  function edit(next: MinesView, keepsHint = false): void {
    setProblem(attempt(() => set(next)).problem);
    setShowsHint(keepsHint);
  }

  const paintCell = (cell: number, value: number): void =>
    edit(paint(view, cell, value), Math.max(rows, cols) <= SMALL_SIDE);

  function take(read: MinesView, told?: Partial<Account>): void {
    set(read);
    accountFor(read, told);
    setShowsHint(true);
    top.current?.scrollIntoView({ block: 'nearest' });
  }

  /** A key fills the cell that has the focus. Beside the board it chooses the brush. */
  function onKeyDown(event: KeyboardEvent): void {
    const value = brushOfKey(event);
    const cell = cellOf(event);
    if (value === undefined) return;
    if (cell === undefined) setBrush(value);
    // The board hears F itself.
    else if (value !== FLAGGED) paintCell(cell, value);
  }

  return (
    <Page
      title="Mine odds"
      lead="The exact chance of a mine in every cell of a Minesweeper position."
    >
      <Stage
        wide={cols > 16}
        game={
          <div ref={top} className="odds" onKeyDown={onKeyDown}>
            <section className="card lit" aria-live="polite">
              <h2>{headline}</h2>
              <p>{detail}</p>
              {account && <WhatWasRead {...account} />}
            </section>
            <MinesBoard
              game={view}
              theme={theme}
              chances={chances}
              hint={showsHint ? hint : undefined}
              onPlay={({ cell, type }) => paintCell(cell, type === 'flag' ? FLAGGED : brush)}
            />
            <Choice
              legend="A tap makes a cell"
              look="chips"
              value={brush}
              options={BRUSHES}
              onChange={setBrush}
            />
            <div className="actions even">
              <button type="button" className="button" aria-disabled={!undo} onClick={undo}>
                Undo
              </button>
              <button type="button" className="button" onClick={() => edit(clear(view))}>
                Clear
              </button>
              <button
                type="button"
                className="button"
                aria-disabled={!hint}
                aria-pressed={showsHint}
                onClick={() => setShowsHint(!showsHint)}
              >
                Best cell
              </button>
              <PickButton>Picture</PickButton>
            </div>
          </div>
        }
      >
        <Card title="From a screenshot">
          <PictureButtons />
          <PictureReader kind="mines" onBoard={take} />
        </Card>
        <Card title="Size">
          <Choice
            legend="Level"
            value={SIZES.find((name) => LEVELS[name].rows === rows && LEVELS[name].cols === cols)}
            options={SIZES.map((name) => [name, capital(name)] as const)}
            onChange={showingGame(
              (name) => name && edit({ ...resize(view, LEVELS[name]), mines: LEVELS[name].mines }),
            )}
          />
          <div className="fields">
            <Stepper
              label="Rows"
              value={rows}
              max={Math.max(rows, MAX_SIDE)}
              onChange={(next) => edit(resize(view, { rows: next, cols }))}
            />
            <Stepper
              label="Columns"
              value={cols}
              max={Math.max(cols, MAX_SIDE)}
              onChange={(next) => edit(resize(view, { rows, cols: next }))}
            />
            <Stepper
              label="Mines in all"
              value={mines}
              min={0}
              max={view.cells.length}
              onChange={(next) => edit({ ...view, mines: next })}
            />
          </div>
          <Problem>{problem}</Problem>
          <p className="note">
            Flags are not trusted. On the board, the keys 0 to 8, F and H fill the cell in focus.
          </p>
        </Card>
        <Card title="As text">
          <p className="note">
            One row a line: 0 to 8 is an open cell, H or ? a hidden one, and F a flag. A first line
            may give width × height × mines.
          </p>
          <TextEntry
            label="Paste a position"
            example={'4x3x2\n01HH\n01HH\n01HH'}
            action="Read the position"
            read={readPosition}
            onBoard={take}
          />
          <div className="actions">
            <CopyButton name="Position" text={() => toPositionText(view)}>
              Copy as text
            </CopyButton>
            <CopyButton
              name="Link to this position"
              text={() => addressOf(`/odds/${BENCH.write(view)}`)}
            >
              Copy a link
            </CopyButton>
          </div>
        </Card>
      </Stage>
    </Page>
  );
}
