import { forwardRef, useRef, useState } from 'react';
import { ZoomReport, type Zoom } from '../board/useZoom';
import { useFeel } from '../feel/useFeel';
import { useSound, type SoundProps } from '../feel/useSound';
import type { Words } from '../labels/phrase';
import { useWarmIntl } from '../labels/useWarmIntl';
import { withCommonActions } from './actions';
import { SOUND_OFF, SOUND_ON, ZOOM_IN, ZOOM_OUT } from './icons';
import type { CommonLabels } from './labels';
import { Panel } from './Panel';
import { Root, type RootProps } from './Root';
import { StatusLine } from './StatusLine';
import { Toolbar } from './Toolbar';
import type { Action, AnyController, FrameContent } from './types';

interface FrameProps extends Omit<RootProps, 'kind' | 'content'>, SoundProps {
  readonly controller: AnyController;
  readonly labels: Words<CommonLabels>;
  readonly shows: (part: string) => boolean;
  readonly content: FrameContent;
}

/** All that stands round a board: the figures, the one status line and the toolbar. */
export const Frame = forwardRef<HTMLDivElement, FrameProps>(function Frame(
  { controller, labels, shows, content, children, sound, onSoundChange, ...rest },
  ref,
) {
  const { stats = [], actions: own = [], panel } = content;
  const stage = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState<Zoom>();
  const [sounds, setSounds] = useSound({ sound, onSoundChange });
  useFeel(stage, controller, content.cue, sounds);
  useWarmIntl(labels.lang);

  const actions: Action[] = withCommonActions(controller, labels, own);
  if (zoom) {
    actions.push({
      name: 'zoom',
      label: zoom.isZoomedOut ? labels.zoomIn : labels.zoomOut,
      icon: zoom.isZoomedOut ? ZOOM_IN : ZOOM_OUT,
      priority: 'rare',
      onClick: zoom.toggle,
    });
  }
  actions.push({
    name: 'sound',
    label: labels.sound,
    icon: sounds ? SOUND_ON : SOUND_OFF,
    priority: 'rare',
    pressed: sounds,
    onClick: () => setSounds(!sounds),
  });
  const buttons = actions
    .filter(({ name }) => shows(name))
    .map((action) => (controller.ready ? action : { ...action, disabled: true }));
  const figures = stats.filter(({ name }) => shows(name) && shows('stats'));
  const isMarked = controller.helped && !content.noHelpMark && shows('helped') && shows('status');
  const opened = own.find(({ expanded }) => expanded);

  return (
    <Root
      {...rest}
      ref={ref}
      kind={controller.game.kind}
      data-frame
      data-status={controller.status}
      data-pending={!controller.ready || undefined}
    >
      <div className="lights-fit">
        <div className="lights-play">
          <div className="lights-stats">
            {figures.map(({ name, label, value }) => (
              <span key={name} data-stat={name}>
                {label} <b>{typeof value === 'number' ? labels.number(value) : value}</b>
              </span>
            ))}
          </div>
          <div ref={stage} className="lights-stage">
            <ZoomReport.Provider value={setZoom}>{children}</ZoomReport.Provider>
          </div>
          {isMarked && (
            <div className="lights-helped">{labels.helpMark(controller.restartClearsHelp)}</div>
          )}
          <StatusLine controller={controller} labels={labels} shows={shows} content={content} />
          {shows('toolbar') &&
            !controller.readOnly &&
            (content.controls || <Toolbar actions={buttons} moreLabel={labels.more} />)}
        </div>
      </div>
      {panel && (
        <Panel key={opened?.name} handle={opened} closeLabel={labels.close}>
          {panel}
        </Panel>
      )}
    </Root>
  );
});
