import { create, decode, encode, type Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import { checkCode } from '../link/links';
import { BrokenLink } from '../shell/DeadEnd';
import { Page } from '../shell/Page';
import { Editor } from './Editor';
import { openDraft, useBoardInRoute, type Workbench } from './useBoardInRoute';

const BENCH: Workbench<Puzzle> = {
  route: '/solve',
  draft: openDraft('solve'),
  write: encode,
  read: (code) => decode(checkCode(code)),
  example: () => create({ preset: 'classic', par: 5, seed: 'example' }),
};

export default function SolvePage(): ReactElement {
  const { board, ...editing } = useBoardInRoute(BENCH);
  if (!board.value) return <BrokenLink problem={board.problem} />;
  return (
    <Page
      title="Solve my board"
      lead="Tap in the puzzle that has you stuck. The shortest solution follows as you go."
    >
      <Editor puzzle={board.value} {...editing} />
    </Page>
  );
}
