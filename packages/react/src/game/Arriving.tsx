import type { Part } from '@lights/core/internal';
import type { ReactElement, Ref } from 'react';
import { LoadFailed } from '../frame/Later';
import { Root, type RootProps } from '../frame/Root';
import type { CommonLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import { useAnswer } from '../solving/useAnswer';

interface ArrivingProps {
  readonly parts: readonly Part[];
  readonly labels: Words<CommonLabels>;
  /** For the empty root that stands in for the game. */
  readonly outer: RootProps;
  readonly root: Ref<HTMLDivElement>;
  readonly children: () => ReactElement;
}

const loadOne = (part: Part): Promise<unknown> => part.load();

/** A game that cannot be drawn until its parts have come. */
export function Arriving({ parts, labels, outer, root, children }: ArrivingProps): ReactElement {
  const missing = parts.find((part) => !part.module);
  const { error, retry } = useAnswer(missing, loadOne);
  if (!missing) return children();
  return (
    <Root {...outer} ref={root} aria-busy={!error} data-pending>
      {error && <LoadFailed labels={labels} retry={retry} />}
    </Root>
  );
}
