import { create, encode } from '@lights/core';
import type { ReactElement } from 'react';
import type { Keeping, StepProps } from '../editor/desk';
import { Editor } from '../editor/Editor';
import { readSheet, sheetOf, writeSheet, type Sheet } from '../editor/sheet';
import { GoalStep } from '../editor/steps/GoalStep';
import { useDesk } from '../editor/useDesk';
import { PictureReader } from '../picture/PictureReader';
import { BrokenLink } from '../shell/DeadEnd';
import { Page } from '../shell/Page';
import { AnswerStep } from './answer/AnswerStep';
import './solve.css';
import { SolvingNow } from './steps/SolvingNow';
import { StartStep } from './steps/StartStep';
import { takeBoard, useDoubts } from './takeBoard';
import { openDraft, useBoardInRoute, type Workbench } from './useBoardInRoute';

function moved(sheet: Sheet, to: Sheet): Sheet {
  // "Mine looks different here" ticks the step on show. Back, with nothing corrected, unticks it.
  const isDoubting = sheet.step === 'now' && sheet.doubted !== null;
  const takesBack =
    isDoubting && to.step === 'answer' && encode(sheet.puzzle) === encode(to.puzzle);
  return { ...sheet, step: to.step, ...(takesBack && { made: to.made, doubted: null }) };
}

const BENCH: Workbench<Sheet> = {
  route: '/solve',
  draft: openDraft('solve'),
  write: writeSheet,
  read: readSheet,
  example: () => sheetOf(create({ preset: 'classic', par: 5, seed: 'example' }), { step: 'start' }),
  steps: { of: ({ step }) => step, moved },
};

const SolvingGoal = ({ desk }: StepProps): ReactElement => <GoalStep desk={desk} next="Solve it" />;

const VIEWS = { start: StartStep, now: SolvingNow, goal: SolvingGoal, answer: AnswerStep };

export default function SolvePage(): ReactElement {
  const { board, ...editing } = useBoardInRoute(BENCH);
  if (!board.value) return <BrokenLink problem={board.problem} />;
  return (
    <Page title="Solve my board">
      <Guide sheet={board.value} editing={editing} />
    </Page>
  );
}

interface GuideProps {
  readonly sheet: Sheet;
  readonly editing: Keeping;
}

function Guide({ sheet, editing }: GuideProps): ReactElement {
  const desk = useDoubts(useDesk(sheet, editing));
  return (
    <Editor desk={desk} views={VIEWS}>
      <PictureReader kind="toggle" onBoard={(...read) => takeBoard(desk, ...read)} />
    </Editor>
  );
}
