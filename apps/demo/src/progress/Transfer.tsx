import type { ReactElement, ReactNode } from 'react';
import { today } from '../daily/calendar';
import { Card } from '../ui/Card';
import { FileButton } from '../ui/FileButton';
import { SaveButton } from '../ui/SaveButton';
import { useMessage } from '../ui/useMessage';
import { count } from '../ui/words';
import { exportProgress, importProgress, type Imported } from './backup';
import { nameOf } from './names';

const NAMED_AT_MOST = 5;

function describe({ results, impossible, saves, hasRounds, tookAppearance }: Imported): string {
  const leftOut = (amount: number, why: string): string | false =>
    amount > 0 && `Left out ${count(amount, 'game')} ${why}.`;
  const named = impossible.slice(0, NAMED_AT_MOST).map((id) => nameOf(`/${id}`));
  if (impossible.length > NAMED_AT_MOST) named.push('others');
  return [
    `Merged ${count(results, 'result')} and added ${count(saves.game, 'game')}.`,
    saves.board > 0 && `Added ${count(saves.board, 'finished or unplayed board')}.`,
    hasRounds && 'Merged your Minesweeper record.',
    tookAppearance && 'Took over the appearance.',
    impossible.length > 0 &&
      `Left out ${count(impossible.length, 'impossible result')} (${named.join('; ')}).`,
    leftOut(saves.clash, 'that would have replaced one in progress here'),
    leftOut(saves.unreadable, 'that cannot be read'),
    leftOut(saves.unstored, 'because storage is full or blocked'),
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
        and so do each game in progress and what you have chosen here.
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
