import { today } from '@lights/core/daily';
import type { ReactElement, ReactNode } from 'react';
import { Card } from '../ui/Card';
import { FileButton } from '../ui/FileButton';
import { SaveButton } from '../ui/SaveButton';
import { useMessage } from '../ui/useMessage';
import { count } from '../ui/words';
import { exportProgress, importProgress, type Imported, type Reason } from './backup';

const NAMED_AT_MOST = 5;
const LONGEST_NAME = 60;

const REASONS: Readonly<Record<Reason, string>> = {
  impossible: 'that no play could give',
  clash: 'that would have replaced a game in progress here',
  unreadable: 'that cannot be read',
  tooLong: 'that would take too long to load',
  address: 'with an image from another site',
  unstored: 'because storage is full or blocked',
};

function describe({ taken, leftOut }: Imported): string {
  const omissions = Object.entries(leftOut).map(([reason, names]) => {
    const named = names.slice(0, NAMED_AT_MOST).map((name) => name.slice(0, LONGEST_NAME));
    if (names.length > NAMED_AT_MOST) named.push('others');
    const entries = count(names.length, 'entry', 'entries');
    return `Left out ${entries} ${REASONS[reason as Reason]} (${named.join('; ')}).`;
  });
  return [
    `Merged ${count(taken.result, 'result')} and added ${count(taken.game, 'game')}.`,
    taken.board > 0 && `Added ${count(taken.board, 'finished or unplayed board')}.`,
    taken.rounds > 0 && 'Merged your Minesweeper record.',
    taken.setting > 0 && 'Took over your settings.',
    ...omissions,
  ]
    .filter(Boolean)
    .join(' ');
}

interface TransferProps {
  readonly onImport: () => void;
  readonly children: ReactNode;
}

export function Transfer({ onImport, children }: TransferProps): ReactElement {
  const [report, setReport] = useMessage();

  async function read(file: File): Promise<void> {
    setReport(undefined);
    setReport(describe(importProgress(await file.text())));
    onImport();
  }

  return (
    <Card title="Take it with you">
      <p className="note">
        Your progress is kept in this browser only. An import adds to it: the better result stays,
        and so do each game in progress and what you have chosen here. A puzzle that you are making
        is not in this file: save it under Make a puzzle.
      </p>
      <div className="actions">
        <SaveButton fileName={`lights-${today()}.json`} content={exportProgress}>
          Export to a file
        </SaveButton>
        <FileButton maxMegabytes={10} onFile={read}>
          Import a file
        </FileButton>
      </div>
      <p role="status">{report}</p>
      {children}
    </Card>
  );
}
