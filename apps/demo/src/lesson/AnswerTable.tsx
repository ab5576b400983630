import { equal, range } from '@lights/core/internal';
import { useMemo, type ReactElement } from 'react';
import { Dots } from '../ui/Dots';
import { answerTable, SIDE } from './chase';
import { columns } from './columns';

interface AnswerTableProps {
  /** The presses in the top row that the board now needs. */
  readonly current: readonly number[] | undefined;
}

/** Compact, so that a phone shows it together with the board. */
export function AnswerTable({ current }: AnswerTableProps): ReactElement {
  const table = useMemo(() => answerTable(), []);
  return (
    <table className="chase-table">
      <thead>
        <tr>
          <th>Left at the bottom</th>
          <th>Press at the top</th>
        </tr>
      </thead>
      <tbody>
        {table.map(({ bottom, top }) => (
          <tr key={`${top}`} aria-current={equal(top, current) || undefined}>
            <td>
              <Dots picture={bottom.map((lit) => (lit ? '#' : '.')).join('')} />
              <span className="unseen">{columns(range(SIDE).filter((col) => bottom[col]))}</span>
            </td>
            <td>
              <span aria-hidden>{top.map((col) => col + 1).join(', ')}</span>
              <span className="unseen">{columns(top)}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
