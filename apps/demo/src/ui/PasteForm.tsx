import { ignoreSecondPress } from '@lights/react/internal';
import { useId, type ReactElement } from 'react';
import { attempt } from './attempt';
import { Problem } from './Problem';
import { useMessage } from './useMessage';

interface PasteFormProps {
  readonly label: string;
  readonly example: string;
  readonly action: string;
  /** What it throws is shown under the text, which stays to be mended. */
  readonly onText: (text: string) => void;
}

/** The text in each form, by its label, so that Back finds it still there to be mended. */
const drafts = new Map<string, string>();

export function PasteForm({ label, example, action, onText }: PasteFormProps): ReactElement {
  const id = useId();
  const [problem, setProblem] = useMessage();
  return (
    <form
      className="field"
      onSubmit={(event) => {
        event.preventDefault();
        const text = new FormData(event.currentTarget).get('text') as string;
        setProblem(text.trim() ? attempt(() => onText(text)).problem : 'Paste something first.');
      }}
    >
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        name="text"
        rows={Math.max(2, example.split('\n').length)}
        placeholder={example}
        defaultValue={drafts.get(label)}
        onChange={({ target }) => drafts.set(label, target.value)}
        spellCheck={false}
        autoCapitalize="off"
      />
      <div className="actions">
        <button className="button" onClick={ignoreSecondPress}>
          {action}
        </button>
        <Problem>{problem}</Problem>
      </div>
    </form>
  );
}
