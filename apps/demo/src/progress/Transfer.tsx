import { useState, type ReactElement } from 'react';
import { today } from '../daily/calendar';
import { exportProgress, importProgress, type Imported } from '../storage/backup';
import { Card } from '../ui/Card';
import { FileButton } from '../ui/FileButton';
import { SaveButton } from '../ui/SaveButton';
import { count } from '../ui/words';

function describe({ results, games, clashes, unreadable, unstored }: Imported): string {
  const leftOut = (amount: number, why: string): string =>
    amount ? ` Left out ${count(amount, 'game')} ${why}.` : '';
  return (
    `Merged ${count(results, 'result')} and added ${count(games, 'game')}.` +
    leftOut(clashes, 'that would have replaced one in progress here') +
    leftOut(unreadable, 'that cannot be read') +
    leftOut(unstored, 'because storage is full or blocked')
  );
}

export function Transfer({ onImport }: { readonly onImport: () => void }): ReactElement {
  const [report, setReport] = useState<string>();

  async function read(file: File): Promise<void> {
    setReport(undefined);
    setReport(describe(importProgress(await file.text())));
    onImport();
  }

  return (
    <Card title="Take it with you">
      <p className="note">
        Your progress is kept in this browser only. An import adds to it: the better result stays,
        and so does each game in progress.
      </p>
      <div className="actions">
        <SaveButton fileName={`lights-${today()}.json`} content={exportProgress}>
          Export to a file
        </SaveButton>
        <FileButton accept=".json,application/json" maxMegabytes={10} onFile={read}>
          Import a file
        </FileButton>
      </div>
      <p role="status">{report}</p>
    </Card>
  );
}
