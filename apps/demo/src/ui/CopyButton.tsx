import { type ReactElement } from 'react';
import { attempt } from './attempt';
import { Problem } from './Problem';
import { useMessage } from './useMessage';

interface CopyButtonProps {
  /** What the text is, for when it has to be copied by hand. */
  readonly name: string;
  readonly text: () => string;
  readonly primary?: boolean;
  readonly children: string;
}

interface Outcome {
  readonly copied?: boolean;
  /** The text, where it could not be copied. */
  readonly byHand?: string;
  readonly problem?: string;
}

export function CopyButton({ name, text, primary, children }: CopyButtonProps): ReactElement {
  const [outcome, setOutcome] = useMessage<Outcome>();
  const { copied, byHand, problem } = outcome ?? {};

  async function copy(): Promise<void> {
    const { value, problem } = attempt(text);
    if (value === undefined) return setOutcome({ problem });
    try {
      await navigator.clipboard.writeText(value);
      setOutcome({ copied: true });
    } catch {
      // There is no clipboard over plain HTTP, and a browser may refuse it.
      setOutcome({ byHand: value });
    }
  }

  return (
    <>
      <button
        type="button"
        className={primary ? 'button primary' : 'button'}
        data-done={copied}
        onClick={copy}
        onBlur={() => copied && setOutcome(undefined)}
      >
        {children}
      </button>
      <span role="status" className="unseen">
        {copied && 'Copied.'}
      </span>
      {byHand && (
        <label className="field wide">
          {name}: copy it from here
          <textarea readOnly autoFocus value={byHand} onFocus={({ target }) => target.select()} />
        </label>
      )}
      <Problem>{problem}</Problem>
    </>
  );
}
