import { SoundContext } from '@lights/react';
import { ZoomContext } from '@lights/react/internal';
import {
  Suspense,
  useEffect,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Link, useLocation } from 'wouter';
import { scheme, sound, zoomMemory } from '../storage/settings';
import { saveFailed, useStore } from '../storage/shelf';
import { problemOf } from '../ui/attempt';
import { Dots } from '../ui/Dots';
import { Problem } from '../ui/Problem';
import { DeadEnd } from './DeadEnd';
import { Guard } from './Guard';
import { Navigation } from './Navigation';
import { isGameRoute, sectionOf, SECTIONS } from './sections';
import { useSinglePresses } from './useSinglePresses';

const WORDMARK = [
  '#   + ### # # ### ###',
  '#     #   # #  #  #  ',
  '#   # # # ###  #  ###',
  '#   # # # # #  #    #',
  '### # ### # #  #  ###',
].join('/');

// These pages keep their settings in the route: a change there is no new page.
const EDITED_IN_PLACE = [
  SECTIONS.play,
  SECTIONS.solve,
  SECTIONS.odds,
  SECTIONS.craps,
  SECTIONS.dice,
];

export function Shell({ children }: { readonly children: ReactNode }): ReactElement {
  const [route] = useLocation();
  const section = sectionOf(route);
  const page = section && EDITED_IN_PLACE.includes(section) ? section.route : route;
  const playing = isGameRoute(route) || undefined;
  const sounds = useStore(sound.value);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(page);
  const chosenScheme = useStore(scheme.value);
  const unsaved = useStore(saveFailed);
  useSinglePresses();

  useLayoutEffect(() => {
    document.documentElement.dataset.scheme = chosenScheme;
  }, [chosenScheme]);

  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  return (
    <>
      <header className="brand" data-playing={playing}>
        <Link href="/" aria-label="Lights">
          <Dots picture={WORDMARK} />
        </Link>
        <Link href={SECTIONS.progress.route} className="shortcut">
          Progress
        </Link>
      </header>
      <main ref={main} tabIndex={-1} data-playing={playing}>
        {unsaved && (
          <Problem>
            Storage is full or blocked, so new results last only until this tab closes. You can
            still export them from the Progress page.
          </Problem>
        )}
        <Guard
          subject={route}
          fallback={(error) => (
            <DeadEnd title="This page did not open" problem={`${problemOf(error)} Try a reload.`} />
          )}
        >
          <SoundContext.Provider value={{ sound: sounds, onSoundChange: sound.set }}>
            <ZoomContext.Provider value={zoomMemory}>
              <Suspense fallback={<p className="loading">Loading…</p>}>{children}</Suspense>
            </ZoomContext.Provider>
          </SoundContext.Provider>
        </Guard>
      </main>
      <Navigation />
    </>
  );
}
