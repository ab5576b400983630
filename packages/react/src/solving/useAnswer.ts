import { unprompted } from '#host';
import { useEffect, useReducer, useState } from 'react';

/** What all work in a worker takes. */
export interface TaskOptions<Progress = never> {
  /** Cancels the work: its promise rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Hears of each better answer on the way. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** How long the search may run, in milliseconds. */
  readonly timeMs?: number | undefined;
  /**
   * For work that must not get in the player's way. It waits its turn behind all other work, and
   * where no worker can start, it stops after 150 ms and its result has `cut: true`.
   * @default false
   */
  readonly background?: boolean | undefined;
}

/** The result of a search that may have run in the `background`. */
export type Searched<Result> = Result & {
  /** It had less time than was asked for. */
  readonly cut?: true | undefined;
};

export type Ask<Question, Answer, Progress = unknown> = (
  question: Question,
  options: TaskOptions<Progress>,
) => Promise<Answer>;

export interface Answering<Answer, Progress> {
  readonly answer?: Answer | undefined;
  readonly progress?: Progress | undefined;
  readonly error?: Error | undefined;
  readonly thinking: boolean;
}

interface Heard<Question, News> {
  readonly question: Question;
  readonly attempt: number;
  readonly news: News;
}

/**
 * Asks about `question` while there is one. A new question cancels the work on the old one, whose
 * answer is dropped, and `retry` asks again. Keep `ask` the same from render to render.
 */
export function useAnswer<Question, Answer, Progress = unknown>(
  question: Question | false | undefined,
  ask: Ask<Question, Answer, Progress> | undefined,
): Answering<Answer, Progress> & { readonly retry: () => void } {
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const [heard, setHeard] = useState<Heard<Question, Answering<Answer, Progress>>>();
  useEffect(() => {
    if (!question || !ask) return;
    const work = new AbortController();
    const { signal } = work;
    const hear = (news: Answering<Answer, Progress>): void => {
      if (!signal.aborted) unprompted(() => setHeard({ question, attempt, news }));
    };
    ask(question, { signal, onProgress: (progress) => hear({ progress, thinking: true }) }).then(
      (answer) => hear({ answer, thinking: false }),
      (error: Error) => hear({ error, thinking: false }),
    );
    // Without a reason, the browser makes an exception with a stack, on every move.
    return () => work.abort('outdated');
  }, [question, ask, attempt]);
  const isCurrent = heard && heard.question === question && heard.attempt === attempt;
  return { ...(isCurrent ? heard.news : { thinking: !!(question && ask) }), retry };
}
