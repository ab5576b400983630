import { useEffect, useState } from 'react';

/** What all work in a worker takes. */
export interface TaskOptions<Progress = never> {
  /** Cancels the work: its promise rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears of each better answer on the way. */
  readonly onProgress?: (progress: Progress) => void;
  /** How long the search may run, in milliseconds. */
  readonly timeMs?: number;
}

export type Ask<Question, Answer, Progress = unknown> = (
  question: Question,
  options: TaskOptions<Progress>,
) => Promise<Answer>;

export interface Answering<Answer, Progress> {
  readonly answer?: Answer;
  readonly progress?: Progress;
  readonly error?: Error;
  readonly thinking: boolean;
}

/**
 * Asks about `question` while there is one. A new question cancels the work on the old one, whose
 * answer is dropped. Keep `ask` the same from render to render.
 */
export function useAnswer<Question, Answer, Progress = unknown>(
  question: Question | false | undefined,
  ask: Ask<Question, Answer, Progress> | undefined,
): Answering<Answer, Progress> {
  const [heard, setHeard] = useState<[Question, Answering<Answer, Progress>]>();
  useEffect(() => {
    if (!question || !ask) return;
    const work = new AbortController();
    const { signal } = work;
    const hear = (news: Answering<Answer, Progress>): void => {
      if (!signal.aborted) setHeard([question, news]);
    };
    ask(question, { signal, onProgress: (progress) => hear({ progress, thinking: true }) }).then(
      (answer) => hear({ answer, thinking: false }),
      (error: Error) => hear({ error, thinking: false }),
    );
    // Without a reason, the browser makes an exception with a stack, on every move.
    return () => work.abort('outdated');
  }, [question, ask]);
  return heard && heard[0] === question ? heard[1] : { thinking: !!(question && ask) };
}
