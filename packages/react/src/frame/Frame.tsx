import { forwardRef } from 'react';
import type { Words } from '../labels/phrase';
import type { CommonLabels } from './labels';
import { Root, type RootProps } from './Root';
import { StatusLine } from './StatusLine';
import { Toolbar } from './Toolbar';
import type { AnyController, FrameContent } from './types';

interface FrameProps extends Omit<RootProps, 'kind' | 'content'> {
  readonly controller: AnyController;
  readonly labels: Words<CommonLabels>;
  readonly shows: (part: string) => boolean;
  readonly content: FrameContent;
}

/** All that stands round a board: the figures, the one status line and the toolbar. */
export const Frame = forwardRef<HTMLDivElement, FrameProps>(function Frame(
  { controller, labels, shows, content, children, ...rest },
  ref,
) {
  const { stats = [], actions = [], panel } = content;
  const figures = stats.filter(({ name }) => shows(name) && shows('stats'));
  return (
    <Root
      {...rest}
      ref={ref}
      kind={controller.game.kind}
      data-frame
      data-status={controller.status}
      data-pending={!controller.ready || undefined}
    >
      <div className="lights-stats">
        {figures.map(({ name, label, value }) => (
          <span key={name} data-stat={name}>
            {label} <b>{typeof value === 'number' ? labels.number(value) : value}</b>
          </span>
        ))}
      </div>
      {children}
      <StatusLine controller={controller} labels={labels} shows={shows} content={content} />
      {shows('toolbar') && !controller.readOnly && (
        <Toolbar controller={controller} labels={labels} shows={shows} actions={actions} />
      )}
      {panel}
    </Root>
  );
});
