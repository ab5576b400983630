import { useCallback, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { ignoreSecondPress } from '../base/ignoreSecondPress';
import { useSlice } from '../base/store';
import { useLatest } from '../base/useLatest';
import { useResize } from '../base/useResize';
import { runAction } from './actions';
import { PanelDone } from './panelDone';
import type { Action, PartProps } from './types';

interface PanelProps {
  /** The action that opened it. With one, it floats over the board if it is not all in view. */
  readonly handle: Pick<Action, 'name' | 'onClick'> | undefined;
  readonly closeLabel: string;
  readonly children: ReactNode;
}

function isInView(panel: HTMLElement): boolean {
  const { documentElement, defaultView } = panel.ownerDocument;
  const { innerHeight } = defaultView ?? window;
  // A page says with this how much of the screen its own bars cover.
  const covered = parseFloat(getComputedStyle(documentElement).scrollPaddingBottom) || 0;
  const { top, height } = panel.getBoundingClientRect();
  return panel.scrollHeight <= panel.clientHeight + 1 && top + height <= innerHeight - covered;
}

/** What stands under the toolbar. Nothing else moves when it comes or goes. */
export function Below({ store }: PartProps): ReactNode {
  const { panel, name, closeLabel } = useSlice(store, ({ content, labels }) => ({
    panel: content.panel,
    name: content.actions?.find(({ expanded }) => expanded)?.name,
    closeLabel: labels.close,
  }));
  const handle = name === undefined ? undefined : { name, onClick: () => runAction(store, name) };
  return (
    panel && (
      <Panel key={name} handle={handle} closeLabel={closeLabel}>
        {panel}
      </Panel>
    )
  );
}

/** Tells the stylesheet where the board is, in the game's root. */
function coverStage(panel: HTMLElement): void {
  const root = panel.parentElement as HTMLElement;
  const fit = panel.previousElementSibling as HTMLElement;
  const stage = fit.querySelector('.lights-stage') as HTMLElement;
  const bottom = fit.offsetTop + stage.offsetTop + stage.offsetHeight;
  panel.style.setProperty('--stage-bottom', `${bottom}px`);
  panel.style.setProperty('--stage-start', getComputedStyle(root).paddingInlineStart);
  panel.style.setProperty('--stage-width', `${stage.offsetWidth}px`);
}

function Panel({ handle, closeLabel, children }: PanelProps): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const [floats, setFloats] = useState(false);
  /** A choice was made in it, so it closes sooner than cover the board. */
  const isDone = useRef(false);
  const hasHandle = !!handle;

  function close(): void {
    // The focus must not go with the panel. Its handle may be in the menu.
    const root = panel.current?.parentElement;
    const find = (name?: string): HTMLElement | null | undefined =>
      root?.querySelector(`[data-action="${name}"]`);
    (find(handle?.name) ?? find('more'))?.focus({ preventScroll: true });
    handle?.onClick();
  }
  const latestClose = useLatest(close);

  function done(event: { readonly timeStamp: number }): void {
    ignoreSecondPress(event);
    isDone.current = true;
    if (floats) close();
  }

  useResize(
    panel,
    useCallback(
      (element) => {
        if (floats) return coverStage(element);
        if (!hasHandle || isInView(element)) return;
        if (isDone.current) return latestClose()();
        coverStage(element);
        setFloats(true);
      },
      [hasHandle, floats, latestClose],
    ),
  );

  // The focus may be anywhere in the game, or nowhere: Safari gives a clicked button none.
  useEffect(() => {
    if (!hasHandle) return;
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || event.defaultPrevented) return;
      const root = panel.current?.parentElement as Element;
      const isAround = event.target instanceof Node && event.target.contains(root);
      if (isAround || event.composedPath().includes(root)) latestClose()();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [hasHandle, latestClose]);

  return (
    <div ref={panel} className="lights-below" data-floats={floats || undefined}>
      <PanelDone.Provider value={done}>{children}</PanelDone.Provider>
      {floats && (
        <button type="button" className="lights-button" data-action="close" onClick={done}>
          {closeLabel}
        </button>
      )}
    </div>
  );
}
