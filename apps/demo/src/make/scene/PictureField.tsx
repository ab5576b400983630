import { useState, type ReactElement } from 'react';
import { problemOf } from '../../ui/attempt';
import { FileButton } from '../../ui/FileButton';
import { Problem } from '../../ui/Problem';
import { isAddress } from '../work/work';
import { dropping } from './dropping';
import { MAX_MEGABYTES, readAddress, readFile, type Loaded, type Use } from './readPicture';

interface PictureFieldProps {
  readonly label: string;
  /** The label with what it belongs to. */
  readonly name: string;
  readonly picture: string | undefined;
  readonly use: Use;
  readonly onChange: (loaded: Loaded) => void;
}

/** One picture: dropped, chosen as a file, or given by its address. */
export function PictureField(props: PictureFieldProps): ReactElement {
  const { label, name, picture = '', use, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [broken, setBroken] = useState<string>();
  const address = isAddress(picture) ? picture : '';

  async function take(loading: Promise<Loaded> | Loaded): Promise<void> {
    setProblem(undefined);
    try {
      onChange(await loading);
      setTyped(undefined);
    } catch (error) {
      setProblem(problemOf(error));
    }
  }
  const remove = (): Promise<void> => take({ picture: '', shape: undefined });

  // Only when it is complete: each address on the way there would be fetched.
  function takeTyped(): void {
    const wanted = typed?.trim() ?? address;
    if (wanted !== address) void (wanted ? take(readAddress(wanted)) : remove());
    else if (typed !== undefined) setProblem(undefined);
  }

  return (
    <div className="maker-picture" {...dropping(([file]) => take(readFile(file, use)))}>
      <span className="maker-thumb">
        {picture && <img src={picture} alt="" onError={() => setBroken(picture)} />}
      </span>
      <b>{label}</b>
      <div className="actions">
        <FileButton
          accept="image/*"
          maxMegabytes={MAX_MEGABYTES}
          name={`File for ${name}`}
          onFile={(file) => take(readFile(file, use))}
        >
          File
        </FileButton>
        <input
          className="text"
          inputMode="url"
          autoCapitalize="off"
          spellCheck={false}
          aria-label={`Address for ${name}`}
          placeholder="or its address"
          value={typed ?? address}
          onChange={({ target }) => setTyped(target.value)}
          onBlur={takeTyped}
          onKeyDown={({ key }) => key === 'Enter' && takeTyped()}
        />
        {picture && (
          <button type="button" className="button" aria-label={`Remove ${name}`} onClick={remove}>
            ×
          </button>
        )}
        <Problem>
          {problem ?? (broken === picture ? 'This picture no longer loads.' : undefined)}
        </Problem>
      </div>
    </div>
  );
}
