import { isHole, type Puzzle } from '@lights/core';
import { useState, type ReactElement } from 'react';
import { Stage } from '../shell/Page';
import { attempt } from '../ui/attempt';
import { Card } from '../ui/Card';
import { Choice } from '../ui/Choice';
import { PasteForm } from '../ui/PasteForm';
import { Problem } from '../ui/Problem';
import { Answer } from './Answer';
import { EditorBoard, type Marks } from './EditorBoard';
import { cellsOf, clear, edit, paste, setEffect } from './edits';
import { Recorder } from './Recorder';
import { RulesForm } from './RulesForm';
import { Steps } from './Steps';
import { TOOLS, toolsFor, type ToolName } from './tools';
import type { Editing } from './useBoardInRoute';
import { useSolution } from './useSolution';

interface EditorProps extends Omit<Editing<Puzzle>, 'board'> {
  readonly puzzle: Puzzle;
}

export function Editor({ puzzle, set, undo }: EditorProps): ReactElement {
  const solving = useSolution(puzzle);
  const { answer, step, stepped, setStep, marks } = solving;
  const moves = answer?.solvable ? answer.moves : [];
  const [chosenTool, setTool] = useState<ToolName>('lights');
  const [picked, setPicked] = useState(0);
  const [problem, setProblem] = useState<string>();
  const tools = toolsFor(puzzle);
  const tool = tools.includes(chosenTool) && !stepped ? chosenTool : 'lights';
  const pressed =
    picked < puzzle.cells.length && !isHole(puzzle, picked) ? picked : cellsOf(puzzle)[0];

  // "Edit again" goes away when it is pressed, and hands the focus back to "Step through".
  const [hasStepped, setHasStepped] = useState(false);
  if (tool === 'lights' ? step !== undefined && !hasStepped : hasStepped)
    setHasStepped(!hasStepped);
  const marked = tool === 'lights' || tool === 'holes';

  const change = (next: () => Puzzle): void => setProblem(attempt(() => set(next())).problem);

  function changeRules(next: () => Puzzle): void {
    change(() => {
      const changed = next();
      // Whoever asks to draw the goal or to record presses wants the tool for it.
      const gained = toolsFor(changed).filter((name) => !tools.includes(name));
      const sameBoard = `${changed.cells}` === `${puzzle.cells}`;
      if (gained.length && sameBoard) setTool(gained[0]);
      return changed;
    });
  }

  function tap(cell: number): void {
    if (step === undefined) change(() => TOOLS[tool].tap(puzzle, cell, pressed));
    else if (moves[step] === cell) setStep(step + 1);
  }

  const recordingMarks: Marks = [
    [pressed, { 'data-hint': true, 'aria-description': 'the pressed cell' }],
  ];

  return (
    <Stage
      wide={puzzle.cols > 16}
      game={
        <div className="card">
          <Choice
            legend={stepped ? 'Tap the solid ring to go on.' : TOOLS[tool].help}
            value={tool}
            options={tools.map((name) => [name, TOOLS[name].label])}
            onChange={(name) => {
              setStep(undefined);
              setTool(name);
            }}
          />
          <EditorBoard
            name="Your board"
            puzzle={puzzle}
            cells={stepped?.cells ?? TOOLS[tool].cells(puzzle, pressed)}
            marks={marked ? marks : tool === 'record' ? recordingMarks : []}
            withHoles={tool === 'holes'}
            onTap={tap}
          />
          {tool === 'record' ? (
            <Recorder
              {...{ puzzle, pressed }}
              onPick={setPicked}
              onClear={() => change(() => setEffect(puzzle, pressed, []))}
            />
          ) : step !== undefined ? (
            <Steps moves={moves} cols={puzzle.cols} step={step} onStep={setStep} />
          ) : (
            <div className="actions even">
              <button type="button" className="button" aria-disabled={!undo} onClick={undo}>
                Undo
              </button>
              <button type="button" className="button" onClick={() => change(() => clear(puzzle))}>
                Clear
              </button>
              <button
                type="button"
                className="button primary"
                aria-disabled={!moves.length}
                autoFocus={hasStepped}
                onClick={() => moves.length && setStep(0)}
              >
                Step through
              </button>
            </div>
          )}
        </div>
      }
    >
      <Answer
        {...{ puzzle, solving, marked }}
        onRepair={(cells) => change(() => edit(puzzle, { cells }))}
      />
      <Card title="The rules of your board">
        <RulesForm puzzle={puzzle} change={changeRules} />
        <Problem>{problem}</Problem>
      </Card>
      <Card>
        <PasteForm
          label="Or paste a board, a code or a Flip game ID"
          example={'#..#.\n.###.\n..#..'}
          action="Read the board"
          onText={(text) => set(paste(puzzle, text))}
        />
      </Card>
    </Stage>
  );
}
