import { range } from '@lights/core';
import {
  fromPositionText,
  HIDDEN,
  toPositionText,
  type MinesHint,
  type MinesView,
} from '@lights/core/mines';
import { explainMines, MinesBoard, solveMines, useAnswer } from '@lights/react';
import { useState, type ReactElement } from 'react';
import { addressOf } from '../link/links';
import { BrokenLink } from '../shell/DeadEnd';
import { Page, Stage } from '../shell/Page';
import { useBoardInRoute } from '../solve/useBoardInRoute';
import { useTheme } from '../storage/settings';
import { problemOf } from '../ui/attempt';
import { Card } from '../ui/Card';
import { Choice } from '../ui/Choice';
import { CopyButton } from '../ui/CopyButton';
import { PasteForm } from '../ui/PasteForm';
import { Stepper } from '../ui/Stepper';
import { capital, count, placeOf } from '../ui/words';
import { BENCH, certaintiesOf, paint } from './position';

function adviceOf({ move, risk }: MinesHint, cols: number): string {
  const place = placeOf(move.cell, cols);
  if (risk === 0) return `${capital(place)} is safe`;
  return `Best guess: ${place}${risk ? `, with a ${+(risk * 100).toPrecision(3)}% risk` : ''}`;
}

export default function OddsPage(): ReactElement {
  const { board, set, undo } = useBoardInRoute(BENCH);
  const view = board.value;
  const theme = useTheme();
  const [brush, setBrush] = useState(1);
  const { answer: chances, error } = useAnswer<MinesView, number[], never>(view, solveMines);
  const certain = view && chances && certaintiesOf(view, chances);
  const cleared = chances?.every((chance, cell) => chance === 1 || view?.cells[cell] !== HIDDEN);
  const hint = useAnswer<MinesView, MinesHint, never>(
    cleared === false && view,
    explainMines,
  ).answer;
  if (!view) return <BrokenLink problem={board.problem} />;

  const waiting = cleared ? 'Every safe cell is open' : 'Counting…';
  return (
    <Page
      title="Mine odds"
      lead="The exact chance of a mine in every cell of a Minesweeper position."
    >
      <Stage
        wide={view.cols > 16}
        game={
          <div className="card">
            <MinesBoard
              game={view}
              theme={theme}
              chances={chances}
              hint={hint}
              onPlay={({ cell }) => set(paint(view, cell, brush))}
            />
            <Choice
              legend="A tap makes a cell"
              look="chips"
              value={brush}
              options={[[HIDDEN, 'Hidden'], ...range(9).map((shown) => [shown, shown] as const)]}
              onChange={setBrush}
            />
          </div>
        }
      >
        <section className="card lit answer">
          <h2 aria-live="polite">
            {error ? 'No odds for this position' : hint ? adviceOf(hint, view.cols) : waiting}
          </h2>
          <p>
            {error && problemOf(error)}
            {certain &&
              `For certain: ${count(certain.safe, 'safe cell')} and ${count(certain.mines, 'mine')}. Flags are not trusted.`}
          </p>
          <div className="actions">
            <button type="button" className="button" aria-disabled={!undo} onClick={undo}>
              Undo
            </button>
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
        </section>
        <Card title="Your position">
          <p className="note">
            The first line is width × height × mines. In each row, 0 to 8 is an open cell, H a
            hidden one and F a flag.
          </p>
          <PasteForm
            label="Paste a position"
            example={'4x3x2\n01HH\n01HH\n01HH'}
            action="Read the position"
            onText={(text) => set(fromPositionText(text))}
          />
          <Stepper
            label="Mines in all"
            value={view.mines}
            min={0}
            max={view.cells.length}
            onChange={(mines) => set({ ...view, mines })}
          />
        </Card>
      </Stage>
    </Page>
  );
}
