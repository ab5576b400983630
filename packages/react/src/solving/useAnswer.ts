import { unprompted } from '#host';
import { useEffect, useReducer, useState } from 'react';

/** The options of every search that runs in a worker, such as `solveToggle` or `solveMines`. */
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

/** The result of a search in a worker. With the option `background`, it may have been cut short. */
export type Searched<Result> = Result & {
  /** True where the search had less time than was asked for. */
  readonly cut?: true | undefined;
};

/**
 * A function that {@link useAnswer} can ask, such as `solveToggle`. It should stop once the
 * `signal` in its options is aborted.
 */
export type Ask<Question, Answer, Progress = unknown> = (
  question: Question,
  options: TaskOptions<Progress>,
) => Promise<Answer>;

/** How the question that was put to {@link useAnswer} stands. */
export interface Answering<Answer, Progress> {
  /** The answer to the present question, once it has come. */
  readonly answer?: Answer | undefined;
  /** The best answer so far, while a search that reports its progress goes on. */
  readonly progress?: Progress | undefined;
  /** Why there is no answer, such as that the board is wrong or the solver did not load. */
  readonly error?: Error | undefined;
  /** True from the question until its answer or its error. */
  readonly thinking: boolean;
}

interface Heard<Question, News> {
  readonly question: Question;
  readonly attempt: number;
  readonly news: News;
}

/**
 * Puts a question, such as a board, to a solver, and renders again when the answer comes. A new
 * question cancels the work on the old one, whose answer is dropped. While `question` is `false` or
 * `undefined`, nothing is asked. `retry` asks again, as after an error.
 *
 * Questions are compared by identity, so keep both `question` and `ask` the same from render to
 * render.
 *
 * @example
 * ```tsx
 * import { solveToggle, useAnswer } from '@lights/react';
 * import { create } from '@lights/react/core';
 *
 * const puzzle = create({ preset: 'classic', seed: 'monday' });
 *
 * export function Shortest() {
 *   const { answer, error, retry } = useAnswer(puzzle, solveToggle);
 *   if (error) return <button onClick={retry}>Try again</button>;
 *   if (!answer) return <p>Thinking…</p>;
 *   return <p>{answer.solvable ? `${answer.moves.length} presses` : 'No solution was found'}</p>;
 * }
 * ```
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
