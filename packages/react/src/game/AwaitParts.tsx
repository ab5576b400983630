import type { Part } from '@lights/core/internal';
import { Suspense, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useHydrated } from '../base/useHydrated';
import { keepPresses } from './keepPresses';

interface AwaitPartsProps {
  readonly parts: readonly Part[];
  /** Throws for the props that `children` would refuse. It may use the parts. */
  readonly check: () => unknown;
  readonly children: ReactElement;
}

/** Keeps a server's HTML on show until the parts that drew it have come, and hydrates it then. */
export function AwaitParts({ parts, check, children }: AwaitPartsProps): ReactElement {
  const hydrated = useHydrated();
  const [awaited] = useState(hydrated || !parts.length ? undefined : parts);
  // Inside the boundary, a server would swallow the error.
  if (!hydrated && awaited?.every((part) => part.module)) check();
  // A parent's render must not reach the boundary before it is hydrated: React would drop its HTML.
  const [first, setFirst] = useState<ReactElement | undefined>(awaited && children);
  useEffect(() => first && keepPresses(), [first]);
  const shown = first ?? children;
  return useMemo(
    () =>
      awaited ? (
        <Suspense>
          <Until parts={awaited} onShown={setFirst}>
            {shown}
          </Until>
        </Suspense>
      ) : (
        shown
      ),
    [awaited, shown],
  );
}

interface UntilProps {
  readonly parts: readonly Part[];
  readonly onShown: (first: undefined) => void;
  readonly children: ReactNode;
}

const failed = new WeakSet<Part>();

function Until({ parts, onShown, children }: UntilProps): ReactNode {
  useEffect(() => onShown(undefined), [onShown]);
  // Where one fails, the game starts as in a page without a server.
  const missing = parts.filter((part) => !part.module && !failed.has(part));
  if (useHydrated() || !missing.length) return children;
  throw Promise.all(missing.map((part) => part.load().catch(() => failed.add(part))));
}
