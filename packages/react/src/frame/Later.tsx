import { useMemo, useState, type ReactNode } from 'react';
import { useAnswer } from '../solving/useAnswer';

interface LaterProps<Module> {
  /** An `import()`. Keep it in a constant. */
  readonly load: () => Promise<Module>;
  readonly labels: { readonly loadFailed: string; readonly retry: string };
  readonly children: (module: Module) => ReactNode;
}

/** A part that loads when it is first shown. Where that fails, it says so and offers another try. */
export function Later<Module>({ load, labels, children }: LaterProps<Module>): ReactNode {
  const [tries, setTries] = useState(1);
  const { answer, error } = useAnswer(
    useMemo(() => ({ tries }), [tries]),
    load,
  );
  if (answer) return children(answer);
  return (
    error && (
      <div className="lights-panel">
        <div role="alert">{labels.loadFailed}</div>
        <button type="button" className="lights-button" onClick={() => setTries(tries + 1)}>
          {labels.retry}
        </button>
      </div>
    )
  );
}
