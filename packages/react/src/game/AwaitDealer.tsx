import type { Part } from '@lights/core/internal';
import { Suspense, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useHydrated } from '../base/useHydrated';

interface AwaitDealerProps {
  readonly dealer: Part | undefined;
  /** Deals the first board, and throws where the options allow none. */
  readonly deal: () => unknown;
  readonly children: ReactElement;
}

/** Keeps a server's board on show until the dealer has come, and hydrates it then. */
export function AwaitDealer({ dealer, deal, children }: AwaitDealerProps): ReactElement {
  const hydrated = useHydrated();
  const [awaited] = useState(hydrated ? undefined : dealer);
  // Inside the boundary, a server would swallow the error.
  if (!hydrated && awaited?.module) deal();
  // A parent's render must not reach the boundary before it is hydrated: React would drop its HTML.
  const [first, setFirst] = useState<ReactElement | undefined>(awaited && children);
  const shown = first ?? children;
  return useMemo(
    () =>
      awaited ? (
        <Suspense>
          <Until dealer={awaited} onShown={setFirst}>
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
  readonly dealer: Part;
  readonly onShown: (first: undefined) => void;
  readonly children: ReactNode;
}

const failed = new WeakSet<Part>();

function Until({ dealer, onShown, children }: UntilProps): ReactNode {
  useEffect(() => onShown(undefined), [onShown]);
  // Where it fails, the game starts blank and deals as any other that lacks its dealer.
  if (useHydrated() || dealer.module || failed.has(dealer)) return children;
  throw dealer.load().catch(() => failed.add(dealer));
}
