import type { Correction, Puzzle, Unsolvable } from '@lights/core';
import { repairToggle, useAnswer, type TaskOptions } from '@lights/react';
import { useState, type ReactElement } from 'react';
import { count } from '../../ui/words';
import type { Marks } from '../../editor/board/EditorBoard';
import { StateBoard } from '../../editor/board/StateBoard';
import type { StepProps } from '../../editor/desk';
import {
  askAboutUnrecorded,
  cellName,
  cellState,
  inWords,
  pressName,
  shortListOf,
} from '../../editor/naming';
import { edit, setCell } from '../../editor/rules/edits';
import { recordingOf } from '../../editor/rules/press';
import { unrecorded } from '../../editor/rules/wiring';
import type { Sheet } from '../../editor/sheet';
import { StepCard } from '../../editor/StepCard';
import { findDoubtfulPresses } from './doubts';
import { Proof, proofMarks } from './Proof';
import { Share } from './Share';

const MAX_REPAIRS = 400;
/** Single slips are quick to check, and sets of them are not. */
const MAX_LISTED = 25;
const MAX_SETS_LISTED = 4;
const SUSPECT = { 'data-suspect': true, 'aria-description': 'check this one' };

const findRepairs = (puzzle: Puzzle, { signal }: TaskOptions): Promise<Correction[][]> =>
  repairToggle(puzzle, { signal, limit: MAX_REPAIRS, timeMs: 2000 });

function adviceOn(sheet: Sheet, repairs: Correction[][], suspects: number): string {
  const doubt = askAboutUnrecorded(sheet);
  if (doubt) return doubt;
  if (sheet.face === 'jug') return 'Check the sizes of the jugs, what you may do, and the goal.';
  if (!repairs.length)
    return 'Check each cell against your game, and then the presses and the goal.';
  if (repairs.length >= MAX_REPAIRS)
    return 'Slips in many places would explain it. Check the whole board against your game.';
  const slips = repairs[0].length;
  if (slips > 1) {
    return `It would take ${inWords(slips)} wrong cells or more, so the presses or the goal may be at fault. Check those, and the whole board.`;
  }
  return suspects > 1
    ? `One slip would explain it, in any of the ${suspects} marked. Check each against your game.`
    : 'One slip would explain it. Check the marked one against your game.';
}

function adviceOnPresses(sheet: Sheet, doubtful: number[]): string {
  if (!doubtful.length || askAboutUnrecorded(sheet)) return '';
  const names = shortListOf(doubtful.map((press) => pressName(sheet, press)));
  return ` The board may also be right, and a press recorded wrongly: check ${names}.`;
}

interface NoSolutionProps extends StepProps {
  readonly answer: Unsolvable;
  readonly headline: string;
}

/** Nothing tells which repair is the real slip, so the player checks them against the real thing. */
export function NoSolution({ desk, answer, headline }: NoSolutionProps): ReactElement {
  const { sheet, change, note } = desk;
  const { puzzle } = sheet;
  const { answer: repairs = [], thinking } = useAnswer(puzzle, findRepairs);
  const { answer: doubtful = [], thinking: isDoubting } = useAnswer(
    sheet.face !== 'jug' && puzzle,
    findDoubtfulPresses,
  );
  const [part, setPart] = useState<number>();
  const hasSingleSlips = repairs[0]?.length === 1;
  const listed = repairs.slice(0, hasSingleSlips ? MAX_LISTED : MAX_SETS_LISTED);
  // Marks on part of the likely cells would send the player to the wrong ones.
  const marksAll = hasSingleSlips ? repairs.length < MAX_REPAIRS : listed.length === repairs.length;
  const suspects = marksAll ? [...new Set(repairs.flat().map(({ cell }) => cell))] : [];
  const marks: Marks =
    part === undefined ? suspects.map((cell) => [cell, SUSPECT]) : proofMarks(answer.proof, part);

  function mend(repair: Correction[]): void {
    const cells = [...puzzle.cells];
    for (const { cell, state } of repair) cells[cell] = state;
    change(() => edit(puzzle, { cells }));
  }

  const describe = ({ cell, state }: Correction): string =>
    `${cellName(sheet, cell)} is really ${cellState(sheet, cell, state)}`;

  return (
    <StepCard
      desk={desk}
      title={headline}
      prompt={
        thinking || isDoubting
          ? 'Looking for a slip…'
          : `${adviceOn(sheet, repairs, suspects.length)}${adviceOnPresses(sheet, doubtful)}`
      }
      board={
        <StateBoard
          sheet={sheet}
          marks={marks}
          onSet={(cell, state) => change(() => setCell(puzzle, cell, state))}
        />
      }
      next={recordingOf(puzzle) ? 'Check the presses' : 'Check the rules'}
      onNext={() => note({ step: 'presses', press: unrecorded(puzzle)[0] ?? doubtful[0] ?? 0 })}
    >
      {doubtful.length > 0 && (
        <fieldset className="choice">
          <legend>Presses to try again in your game</legend>
          <div className="actions">
            {doubtful.slice(0, MAX_LISTED).map((press) => (
              <button
                key={press}
                type="button"
                className="button"
                onClick={() => note({ step: 'presses', press })}
              >
                Check {pressName(sheet, press)}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {repairs.length > 0 && (
        <fieldset className="choice guide-slips">
          <legend>Tap the board to correct it, or pick what your game really shows</legend>
          {listed.map((repair, at) => (
            <button key={at} type="button" className="button" onClick={() => mend(repair)}>
              {shortListOf(repair.map(describe))}
            </button>
          ))}
          <p className="note">
            {repairs.length > listed.length &&
              `${count(repairs.length - listed.length, 'more way')} not listed. `}
            Do not guess: the steps for a board that is not yours will not solve yours. If all is as
            you entered it, check the presses and the goal.
          </p>
        </fieldset>
      )}
      <Proof sheet={sheet} proof={answer.proof} part={part} onPart={setPart} />
      <Share sheet={sheet} />
    </StepCard>
  );
}
