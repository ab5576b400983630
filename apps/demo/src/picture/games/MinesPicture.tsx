import { range } from '@lights/core/internal';
import { FLAGGED, HIDDEN, type MinesView } from '@lights/core/mines';
import { toPercent } from '@lights/react';
import { useMemo, useState, type ReactElement } from 'react';
import { BRUSHES, brushOfKey } from '../../odds/brushes';
import { usualMines } from '../../odds/usualMines';
import { useOdds, type Odds } from '../../odds/useOdds';
import { Stepper } from '../../ui/Stepper';
import type { Account } from '../../ui/WhatWasRead';
import { count } from '../../ui/words';
import { accountOf } from '../doubts';
import { PictureDialog } from '../PictureDialog';
import type { Sketch } from '../sketch';
import type { Advice, Face, Sitting } from '../types';
import { useSketch } from '../useSketch';

export interface MinesSubject {
  readonly kind: 'mines';
  readonly onBoard: (view: MinesView, account: Partial<Account>) => void;
}

function faceOf(value: number): Face {
  if (value === HIDDEN) return { sign: '', name: 'hidden' };
  if (value === FLAGGED) return { sign: 'F', name: 'flagged' };
  return { sign: `${value}`, name: `${value}` };
}

function viewOf({ rows, cols, cells }: Sketch, mines: number): MinesView {
  const flags = range(cells.length).filter((cell) => cells[cell] === FLAGGED);
  return { rows, cols, mines, flags, cells: cells.map((value) => Math.max(value, HIDDEN)) };
}

function adviceOn(chance: number, isBest: boolean): Advice {
  if (chance === 0) return { kind: 'safe', text: '✓', name: 'safe' };
  if (chance === 1) return { kind: 'mine', text: '✕', name: 'a mine' };
  const text = `${toPercent(chance)}`;
  return { kind: isBest ? 'guess' : 'chance', text, name: `${text}% chance of a mine` };
}

function adviceOf({ cells }: MinesView, { chances = [], hint }: Odds): Map<number, Advice> {
  const hidden = range(chances.length).filter((cell) => cells[cell] === HIDDEN);
  return new Map(hidden.map((cell) => [cell, adviceOn(chances[cell], cell === hint?.move.cell)]));
}

export function MinesPicture(props: MinesSubject & { readonly sitting: Sitting }): ReactElement {
  const { sitting, onBoard } = props;
  const sketching = useSketch(sitting.picture, 'mines');
  const { sketch } = sketching;
  const [told, setTold] = useState<number>();
  const usual = sketch && usualMines(sketch);
  const mines = Math.min(told ?? usual?.mines ?? 0, sketch?.cells.length ?? 0);
  const view = useMemo(() => sketch && viewOf(sketch, mines), [sketch, mines]);
  const odds = useOdds(view);
  const advice = useMemo(() => view && adviceOf(view, odds), [view, odds]);
  const { headline, chances, hint } = odds;
  // The picture does not give the total, and the answer may rest on it.
  const detail = chances ? `With ${count(mines, 'mine')} in all. ${odds.detail}` : odds.detail;

  return (
    <PictureDialog
      sitting={sitting}
      sketching={sketching}
      answer={{ headline, detail, advice, first: hint?.move.cell }}
      faceOf={faceOf}
      brushes={{ options: BRUSHES, ofKey: brushOfKey }}
      onUse={sketch && view && (() => onBoard(view, accountOf(sketch)))}
    >
      <div className="picture-pair">
        <Stepper
          label="Mines in all"
          value={mines}
          min={0}
          max={sketch?.cells.length ?? 0}
          onChange={setTold}
        />
        <p className="note">How many are there, flagged or not? {usual?.remark}</p>
      </div>
    </PictureDialog>
  );
}
