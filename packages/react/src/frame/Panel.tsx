import { useCallback, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useSlice } from '../base/store';
import { useResize } from '../base/useResize';
import { runAction } from './actions';
import type { Action, PartProps } from './types';

interface PanelProps {
  /** The action that opened it. With one, it floats above the toolbar if it is not all in view. */
  readonly handle: Pick<Action, 'name' | 'onClick'> | undefined;
  readonly closeLabel: string;
  readonly children: ReactNode;
}

function isInView(panel: HTMLElement): boolean {
  // A page says with this how much of the screen its own bars cover.
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0;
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

function Panel({ handle, closeLabel, children }: PanelProps): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  const [floats, setFloats] = useState(false);
  const mayFloat = !!handle && !floats;
  useResize(
    panel,
    useCallback(
      (element) => {
        if (!mayFloat || isInView(element)) return;
        const { offsetHeight } = element.previousElementSibling as HTMLElement;
        element.style.setProperty('--play-height', `${offsetHeight}px`);
        setFloats(true);
      },
      [mayFloat],
    ),
  );

  function close(): void {
    // The focus must not go with the panel. Its handle may be in the menu.
    const root = panel.current?.parentElement;
    const find = (name?: string): HTMLElement | null | undefined =>
      root?.querySelector(`[data-action="${name}"]`);
    (find(handle?.name) ?? find('more'))?.focus({ preventScroll: true });
    handle?.onClick();
  }

  return (
    <div
      ref={panel}
      className="lights-below"
      data-floats={floats || undefined}
      onKeyDown={({ key }) => handle && key === 'Escape' && close()}
    >
      {children}
      {floats && (
        <button type="button" className="lights-button" data-action="close" onClick={close}>
          {closeLabel}
        </button>
      )}
    </div>
  );
}
