import { checkOptionNames, type Game, type Rules } from '@lights/core';
import { today } from '@lights/core/daily';
import type { Session } from '@lights/core/session';
import type { ReactElement, ReactNode } from 'react';
import type { CommonLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import { useLabels } from '../labels/useLabels';
import { DailyPanel } from './DailyPanel';
import { dailyLabels } from './labels';
import type { DailyOptions } from './types';
import { openDay, useDaily, type DayConfig } from './useDaily';

/** What a whole game's props say of its daily. */
export interface DailySettings<G extends Game, Move, Options> {
  readonly rules: Rules<G, Move, Options>;
  readonly daily: true | DailyOptions;
  readonly config: DayConfig<G, Options>;
}

/** What a daily reads of the game's frame. */
export interface Surroundings {
  readonly labels: Pick<Words<CommonLabels>, 'source' | 'loadFailed' | 'retry'>;
  readonly shows: (part: string) => boolean;
  /** The props of the root element. */
  readonly outer: object;
}

// The frame's own types would have this folder and the frame import each other, through `#host`.
interface Content {
  readonly actions?: readonly object[] | undefined;
  readonly aside?: ReactNode;
  readonly panel?: ReactNode;
}

/** What it changes there. */
interface Added {
  readonly outer: object;
  readonly addTo: <Own extends Content>(content: Own) => Own;
}

interface DailyGameProps<G extends Game, Move, Options> extends DailySettings<G, Move, Options> {
  readonly surroundings: Surroundings;
  readonly children: (session: Session<G, Move, Options>, added: Added) => ReactElement;
}

const CALENDAR = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';

const OPTION_NAMES = ['name', 'timeZone', 'date', 'url'] satisfies (keyof DailyOptions)[];

function optionsOf(daily: true | DailyOptions): DailyOptions {
  if (daily === true) return {};
  checkOptionNames(daily, OPTION_NAMES);
  return daily;
}

/** Throws for settings that `DailyGame` would refuse. */
export function checkDaily<G extends Game, Move, Options>(
  settings: DailySettings<G, Move, Options>,
): void {
  const { url, ...options } = optionsOf(settings.daily);
  const now = today(options.timeZone);
  const config = { ...settings.config, ...options };
  openDay(settings.rules, config, options.date ?? now).getServerSnapshot();
}

/** Gives a whole game the day's session, and what stands round it. */
export function DailyGame<G extends Game, Move, Options>(
  props: DailyGameProps<G, Move, Options>,
): ReactElement {
  const { rules, config, surroundings, children } = props;
  const { shows, outer } = surroundings;
  const { url, ...options } = optionsOf(props.daily);
  const { session, ...daily } = useDaily(rules, { ...config, ...options });
  const labels = useLabels(dailyLabels, { ...surroundings.labels.source, kind: 'daily' });
  const { rootProps, showToday: onClick } = daily;
  const panel = shows('daily') && (
    <DailyPanel daily={daily} url={url} labels={labels} offersToday={!shows('toolbar')} />
  );
  // In the place of New game, which is in view wherever the board is.
  const offer = {
    name: 'today',
    once: true,
    label: labels.playToday,
    icon: CALENDAR,
    priority: 'main',
    onClick,
  };
  return children(session, {
    outer: { ...outer, ...rootProps },
    addTo: (content) => ({
      ...content,
      panel: content.panel || panel,
      ...(onClick && { aside: labels.dayIsOver, actions: [...(content.actions ?? []), offer] }),
    }),
  });
}
