import { useMemo, type ReactNode } from 'react';
import { loadPart } from '../base/part';
import { useLatest } from '../base/useLatest';
import { useAnswer, type TaskOptions } from '../solving/useAnswer';
import type { Occasion } from './commentator';

const loadCommentator = (): Promise<typeof import('./commentator')> => import('./commentator');

async function findRemark(
  { latest }: { readonly latest: () => Occasion },
  options: TaskOptions<unknown>,
): Promise<string | undefined> {
  // The move itself must not wait for the work on its remark.
  await new Promise((resolve) => setTimeout(resolve));
  const { remarkOn } = await loadPart(loadCommentator);
  return options.signal?.aborted ? undefined : remarkOn(latest(), options);
}

/** A remark on the last move. `children` show where there is none. */
export function Remark({ children, ...occasion }: Occasion & { children: ReactNode }): ReactNode {
  const { last } = occasion.controller;
  const lang = occasion.source.locale?.lang;
  const latest = useLatest(occasion);
  const { answer, thinking } = useAnswer(
    useMemo(() => last?.cause === 'move' && { latest, lang }, [last, lang, latest]),
    findRemark,
  );
  return !thinking && (answer ?? children);
}
