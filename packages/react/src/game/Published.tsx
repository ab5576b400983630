import { LightsError, type Game } from '@lights/core';
import type { Part } from '@lights/core/internal';
import { useMemo, type ComponentType, type ReactElement, type Ref } from 'react';
import { warnOnce } from '../base/warnOfUnknown';
import type { DailySettings, Surroundings } from '../daily/DailyGame';
import { LoadFailed } from '../frame/Later';
import { Root } from '../frame/Root';
import type { Shown } from '../frame/types';
import { useAnswer } from '../solving/useAnswer';
import { AwaitParts } from './AwaitParts';
import { dailyPart, partsFor, readersFor, type Loading, type Settings } from './parts';
import { pick } from './props';

/** What a game gets once its `code` is read and its `daily` is opened. */
export interface Staged<G extends Game, Move, Options, Chrome> {
  readonly settings: Settings<G, Move, Options>;
  readonly chrome: Chrome;
  /** The game in `code`. */
  readonly start?: G | undefined;
}

interface AnyChrome extends Surroundings {
  readonly outer: Shown['outer'];
  readonly root: Ref<HTMLDivElement>;
}

interface PublishedProps<G extends Game, Move, Options, Chrome> {
  readonly definition: Loading<G, Move, Options>;
  readonly check: (game: G) => void;
  readonly settings: Settings<G, Move, Options>;
  readonly chrome: Chrome;
  readonly Game: ComponentType<Staged<G, Move, Options, Chrome>>;
}

function decode<G extends Game>(
  decoder: Loading<G, never, never>['decoder'],
  code: string | undefined,
): G | undefined {
  if (code == null) return undefined;
  if (!decoder) throw new LightsError('invalid-option', 'This game takes no code');
  return decoder.module?.decode(code);
}

function dailyOf<G extends Game, Move, Options>(
  {
    definition: { rules },
    check,
    settings,
  }: Omit<PublishedProps<G, Move, Options, unknown>, 'Game'>,
  start: G | undefined,
): DailySettings<G, Move, Options> | undefined {
  const { daily, session, ranked, storageKey } = settings;
  if (!daily || session) return undefined;
  const [options] = pick<Options>(settings, rules.optionNames ?? ['seed']);
  return { rules, daily, config: { options, start, ranked, storageKey, check } };
}

/** A game whose `code` or `daily`, if it has one, takes parts that load later. */
export function Published<G extends Game, Move, Options, Chrome extends AnyChrome>(
  props: PublishedProps<G, Move, Options, Chrome>,
): ReactElement {
  const { definition, settings } = props;
  if (settings.daily && definition.noDaily) {
    throw new LightsError('invalid-option', 'This game takes no daily');
  }
  if (settings.daily && settings.session) warnOnce('daily does nothing beside a session.');
  else if (settings.daily && settings.value) warnOnce('value does nothing beside daily.');

  function check(): void {
    const daily = dailyOf(props, decode(definition.decoder, settings.code));
    if (daily) dailyPart.module?.checkDaily(daily);
  }

  const isPlain = !readersFor(definition, settings).length;
  return (
    <AwaitParts parts={isPlain ? [] : partsFor(definition, settings)} check={check}>
      <Arriving {...props} />
    </AwaitParts>
  );
}

const load = (part: Part): Promise<unknown> => part.load();

function Arriving<G extends Game, Move, Options, Chrome extends AnyChrome>(
  props: PublishedProps<G, Move, Options, Chrome>,
): ReactElement {
  const { definition, settings, chrome, Game } = props;
  const { decoder } = definition;
  const { root, labels } = chrome;
  const missing = readersFor(definition, settings).find((part) => !part.module);
  const { error, retry } = useAnswer(missing, load);
  const code = missing ? undefined : settings.code;
  const start = useMemo(() => decode(decoder, code), [decoder, code]);

  if (missing) {
    const { sound, onSoundChange, ...outer } = chrome.outer;
    return (
      <Root {...outer} ref={root} kind={definition.rules.kind} data-pending>
        {error && <LoadFailed labels={labels} retry={retry} />}
      </Root>
    );
  }
  const daily = dailyOf(props, start);
  if (!daily || !dailyPart.module)
    return <Game settings={settings} chrome={chrome} start={start} />;
  const { DailyGame } = dailyPart.module;
  return (
    <DailyGame {...daily} surroundings={chrome}>
      {(session, added) => (
        <Game settings={{ ...settings, session }} chrome={{ ...chrome, ...added }} />
      )}
    </DailyGame>
  );
}
