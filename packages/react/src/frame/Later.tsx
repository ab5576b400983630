import type { ReactNode } from 'react';
import { loadPart } from '../base/part';
import { useAnswer } from '../solving/useAnswer';

interface LaterProps<Module> {
  /** An `import()`. Keep it in a constant. */
  readonly load: () => Promise<Module>;
  readonly labels: { readonly loadFailed: string; readonly retry: string };
  readonly children: (module: Module) => ReactNode;
}

/** A part that loads when it is first shown. Where that fails, it says so, with a button to try again. */
export function Later<Module>({ load, labels, children }: LaterProps<Module>): ReactNode {
  const { answer, error, retry } = useAnswer(load, loadPart<Module>);
  if (answer) return children(answer);
  return error && <LoadFailed labels={labels} retry={retry} />;
}

interface LoadFailedProps extends Pick<LaterProps<unknown>, 'labels'> {
  readonly retry: () => void;
}

export function LoadFailed({ labels, retry }: LoadFailedProps): ReactNode {
  return (
    <div className="lights-panel">
      <div role="alert">{labels.loadFailed}</div>
      <button type="button" className="lights-button" onClick={retry}>
        {labels.retry}
      </button>
    </div>
  );
}
