import { forwardRef, memo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useSlice } from '../base/store';
import { ZoomReport, type Zoom } from '../board/useZoom';
import { useSound } from '../feel/useSound';
import { useWarmIntl } from '../labels/useWarmIntl';
import { soundAction, zoomAction } from './actions';
import { Controls } from './Controls';
import { Figures } from './Figures';
import { Below } from './Panel';
import { Root } from './Root';
import { StatusLine } from './StatusLine';
import type { PartProps } from './types';
import { useFeel } from './useFeel';

/** All that stands round a board. Each part reads its own slice, so a move does not render this. */
export const Frame = memo(
  forwardRef<HTMLDivElement, PartProps>(function Frame({ store }, ref) {
    const slice = useSlice(store, ({ outer, controller, size, root, labels }) => ({
      ...outer,
      root,
      labels,
      rows: size?.rows,
      cols: size?.cols,
      kind: controller.game.kind,
      'data-status': controller.status,
      'data-pending': !controller.ready || undefined,
    }));
    const { root, labels, rows, cols, sound, onSoundChange, ...rest } = slice;
    const stage = useRef<HTMLDivElement>(null);
    const [zoom, setZoom] = useState<Zoom>();
    const [sounds, setSounds] = useSound({ sound, onSoundChange });
    useFeel(stage, store, sounds);
    useWarmIntl(labels.lang);
    const own = [
      ...(zoom ? [zoomAction(zoom, labels)] : []),
      soundAction(sounds, setSounds, labels),
    ];

    return (
      <Root
        {...rest}
        {...root?.(rest)}
        ref={ref}
        size={rows && cols ? { rows, cols } : undefined}
        data-frame
      >
        <div className="lights-fit">
          <div className="lights-play">
            <Figures store={store} />
            <div ref={stage} className="lights-stage">
              <ZoomReport.Provider value={setZoom}>
                <Stage store={store} />
              </ZoomReport.Provider>
            </div>
            <HelpMark store={store} />
            <StatusLine store={store} />
            <Controls store={store} more={own} />
          </div>
        </div>
        <Below store={store} />
      </Root>
    );
  }),
);

function Stage({ store }: PartProps): ReactElement {
  const { Grid, ...props } = useSlice(store, ({ Grid, board }) => ({ ...board, Grid }));
  return <Grid {...props} />;
}

function HelpMark({ store }: PartProps): ReactNode {
  const { text } = useSlice(store, ({ controller, content, shows, labels }) => {
    const isMarked = controller.helped && !content.noHelpMark && shows('helped') && shows('status');
    return { text: isMarked && labels.helpMark(controller.restartClearsHelp) };
  });
  return text !== false && <div className="lights-helped">{text}</div>;
}
