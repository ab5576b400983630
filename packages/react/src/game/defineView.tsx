import { checkSize, LightsError, type Game } from '@lights/core';
import type { Controller, Part } from '@lights/core/internal';
import { useMemo, useState, type ComponentType, type ReactElement, type Ref } from 'react';
import { createStore } from '../base/store';
import { useCommit } from '../base/useCommit';
import { useStable } from '../base/useStable';
import { warnOfUnknown } from '../base/warnOfUnknown';
import { gridOf } from '../board/gridOf';
import { MAX_CELLS_ON_SCREEN } from '../board/limit';
import { Frame } from '../frame/Frame';
import { FRAME_PARTS, type Shown } from '../frame/types';
import type { LabelSet } from '../labels/phrase';
import { useWords } from '../labels/useLabels';
import { Arriving } from './Arriving';
import { AwaitParts } from './AwaitParts';
import type { ChromeProps, View, ViewContext, ViewDefinition } from './definition';
import { partsOfGames } from './parts';
import { hookPropsOf, pick } from './props';
import { rooted, sizeOf, type Rooted } from './rooted';
import type { CodeProps, GameProps } from './types';
import { useController } from './useController';
import { useSource, type Source } from './useSource';

type WholeGameProps<G extends Game, Move, Options, Set, ViewOwn> = Options &
  GameProps<G, Move, Options> &
  CodeProps &
  ChromeProps<Set, ViewOwn>;

/** What a ranked game leaves out, beside its own `helpParts`. */
const NOT_RANKED = ['undo', 'redo', 'restart', 'hint'];
/** What a game on one board leaves out. */
const DEALING = ['newGame', 'settings'];

export interface DefinedViews<G extends Game, Move, Options, Set, Own, ViewOwn> {
  /** All of the whole game but its state, which it takes from `useGame`. */
  readonly View: Rooted<ChromeProps<Set, ViewOwn> & { readonly controller: Own }>;
  /** The whole game. */
  readonly Game: Rooted<WholeGameProps<G, Move, Options, Set, ViewOwn>>;
}

/** The whole game: the hook and the grid, in a frame. */
export function defineView<
  G extends Game,
  Move,
  Options,
  Set extends LabelSet,
  Hint,
  Extras extends object,
  BoardOwn extends object,
  ViewOwn extends object,
>(
  definition: ViewDefinition<G, Move, Options, Hint, Set, Extras, BoardOwn, ViewOwn>,
): DefinedViews<G, Move, Options, Set, Controller<G, Move, Options, Hint> & Extras, ViewOwn> {
  type Own = Controller<G, Move, Options, Hint> & Extras;
  type Props = ChromeProps<Set, object>;
  type Settings = GameProps<G, Move, Options> & CodeProps;
  const {
    rules,
    useView,
    size = sizeOf,
    viewProps = [],
    parts,
    helpParts = [],
    decoder,
  } = definition;
  const hookProps = hookPropsOf(rules);

  /** What the props settle. A move changes none of it. */
  interface Chrome extends ViewContext<ViewOwn, Set> {
    readonly outer: Shown['outer'];
    readonly root: Ref<HTMLDivElement>;
  }

  interface GameParts {
    readonly settings: Settings;
    readonly chrome: Chrome;
  }

  function checkFitsScreen(game: G): void {
    const { rows, cols } = sizeOf(game) ?? size(game) ?? { rows: 1, cols: 1 };
    checkSize(rows, cols, MAX_CELLS_ON_SCREEN);
  }

  function useChrome(given: Props, root: Ref<HTMLDivElement>): Chrome {
    const { labels, hide, ...others } = given;
    const [props, outer] = pick<ViewOwn, Shown['outer']>(others, viewProps);
    const hidden = useStable([hide ?? []].flat());
    const shows = useMemo(() => {
      if (parts) warnOfUnknown('part to hide called', hidden, [...FRAME_PARTS, ...parts]);
      return (name: string) => !hidden.includes(name);
    }, [hidden]);
    return { labels: useWords(definition.labels, rules.kind, given), props, shows, outer, root };
  }

  /** Works out what each part of the frame shows, and leaves it to the parts to draw what changed. */
  function useFrame(controller: Own, chrome: Chrome): ReactElement {
    const { outer, root: ref, labels, props, shows: isWanted } = chrome;
    const { oneBoard, ranked } = controller;
    const shows = useMemo(() => {
      const barred = [oneBoard && DEALING, ranked && [...NOT_RANKED, ...helpParts]].flat();
      return (name: string) => isWanted(name) && !barred.includes(name);
    }, [isWanted, oneBoard, ranked]);
    const context = { labels, props, shows };
    const { board: own, root, ...content }: View<G, object> = useView(controller, context);
    const board = { ...own, ...gridOf(controller), labels };
    if (own?.game) Object.assign(board, { game: own.game, onPlay: undefined });
    const shown: Shown = {
      controller,
      labels: labels as Shown['labels'],
      shows,
      content,
      outer,
      root,
      size: size(board.game),
      Grid: definition.Grid as ComponentType<object>,
      board,
    };
    const [store] = useState(() => createStore(shown));
    useCommit(() => store.set(shown));
    return <Frame ref={ref} store={store} />;
  }

  function GameView(
    { controller, ...props }: Props & { readonly controller: Own },
    ref: Ref<HTMLDivElement>,
  ): ReactElement {
    return useFrame(controller, useChrome(props as Props, ref));
  }

  function Playing(props: {
    source: Source<G, Move, Options, Hint>;
    chrome: Chrome;
  }): ReactElement {
    return useFrame(useController(definition, props.source), props.chrome);
  }

  function dealersFor(props: object): Part[] {
    const { session, value, code } = props as Settings;
    const dealer = !(session || value || code) && definition.dealerFor?.(props as Options);
    return dealer ? [dealer] : [];
  }

  /** Without these, not even a blank board can be drawn. */
  function readersFor({ code }: Settings): Part[] {
    return code != null && decoder ? [decoder] : [];
  }

  const partsFor = (props: object): Part[] => [...readersFor(props), ...dealersFor(props)];

  function decode(code: string | undefined): G | undefined {
    if (code == null) return undefined;
    if (!decoder?.module) throw new LightsError('invalid-option', 'This game takes no code');
    return decoder.module.decode(code);
  }

  function OwnGame({ settings, chrome }: GameParts): ReactElement {
    const { code } = settings;
    const start = useMemo(() => decode(code), [code]);
    const front = { check: checkFitsScreen, awaitsDealer: true, start };
    const source = useSource(definition, settings, front);
    return (
      <AwaitParts parts={dealersFor(settings)} check={() => source.own?.getServerSnapshot()}>
        <Playing source={source} chrome={chrome} />
      </AwaitParts>
    );
  }

  function WholeGame(props: object, ref: Ref<HTMLDivElement>): ReactElement {
    const [settings, rest] = pick<Settings, Props>(props, [...hookProps, 'code']);
    const chrome = useChrome(rest, ref);
    const readers = readersFor(settings);
    const { sound, onSoundChange, ...outer } = chrome.outer;
    return (
      <AwaitParts
        parts={readers.length ? partsFor(settings) : []}
        check={() => decode(settings.code)}
      >
        <Arriving
          parts={readers}
          labels={chrome.labels as Shown['labels']}
          outer={{ ...outer, kind: rules.kind }}
          root={ref}
        >
          {() => <OwnGame settings={settings} chrome={chrome} />}
        </Arriving>
      </AwaitParts>
    );
  }

  const Game = rooted<WholeGameProps<G, Move, Options, Set, ViewOwn>>(WholeGame);
  partsOfGames.set(Game, partsFor);
  return { View: rooted(GameView), Game };
}
