import { useEffect, useState, type ReactElement } from 'react';
import {
  askOnceToPersist,
  askToPersist,
  checkPersisted,
  isPersisted,
} from '../storage/persistence';
import { useStore } from '../storage/shelf';

/** Says whether the browser may drop what is stored. */
export function Safekeeping({ hasProgress }: { readonly hasProgress: boolean }): ReactElement {
  const persisted = useStore(isPersisted);
  const [hasAsked, setHasAsked] = useState(false);

  useEffect(() => {
    checkPersisted();
    if (hasProgress) askOnceToPersist();
  }, [hasProgress]);

  return (
    <>
      <p className="note" aria-live="polite">
        {persisted && 'This browser has agreed to keep your progress until you clear its data.'}
        {persisted === false &&
          `This browser has ${hasAsked ? 'still ' : ''}not agreed to keep your progress. It may ` +
            'drop it when space runs short, and Safari does so after seven days of use without ' +
            'a visit here. Export a copy, or install the site and import it there.'}
      </p>
      {persisted === false && hasProgress && (
        <div className="actions">
          <button
            type="button"
            className="button"
            onClick={() => askToPersist().then(() => setHasAsked(true))}
          >
            Ask the browser again
          </button>
        </div>
      )}
    </>
  );
}
