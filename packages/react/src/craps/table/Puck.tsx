import type { ReactNode } from 'react';
import type { TableWords } from './tableLabels';
import type { Throws } from './useThrows';

interface PuckProps {
  /** The key of the box that this is drawn in. */
  readonly box: string;
  readonly throws: Throws;
  readonly labels: TableWords;
}

/** With no point, the puck rests in the come box, which is then closed. */
const boxOf = (point: number | null): string => (point ? `place-${point}` : 'come');

/** The puck, if it is in this box; or, unseen, the place that it has just come from. */
export function Puck({ box, throws: { point, pointBefore }, labels }: PuckProps): ReactNode {
  const common = { className: 'lights-puck', 'aria-hidden': true, 'data-on': box !== boxOf(null) };
  if (box !== boxOf(point)) {
    return box === boxOf(pointBefore) && <span key="before" {...common} data-stop="puck" />;
  }
  return (
    <span {...common} data-motion="arrive" data-trip={point === pointBefore ? undefined : 'puck'}>
      {point ? labels.puckOn : labels.puckOff}
    </span>
  );
}
