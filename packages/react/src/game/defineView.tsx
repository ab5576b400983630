import { checkSize, type Game } from '@lights/core';
import type { Controller } from '@lights/core/internal';
import { useMemo, useState, type ComponentType, type ReactElement, type Ref } from 'react';
import { createStore } from '../base/store';
import { useCommit } from '../base/useCommit';
import { useStable } from '../base/useStable';
import { warnOfUnknown } from '../base/warnOfUnknown';
import { gridOf } from '../board/gridOf';
import { MAX_CELLS_ON_SCREEN } from '../board/limit';
import { Frame } from '../frame/Frame';
import { FRAME_PARTS, type FrameContent, type Shown } from '../frame/types';
import type { LabelSet } from '../labels/phrase';
import { useWords } from '../labels/useLabels';
import { AwaitParts } from './AwaitParts';
import type { ChromeProps, View, ViewContext, ViewDefinition } from './definition';
import { dealersFor, partsFor, partsOfGames, type Settings } from './parts';
import { hookPropsOf, pick } from './props';
import { Published, type Staged } from './Published';
import { rooted, sizeOf, type Rooted } from './rooted';
import { useController } from './useController';
import { useSource, type Source } from './useSource';

/** What a whole game takes: its options, {@link GameProps}, and the props for looks and language. */
type WholeGameProps<G extends Game, Move, Options, Set, ViewOwn> = Options &
  Settings<G, Move, Options> &
  ChromeProps<Set, ViewOwn>;

/** What a ranked game leaves out, beside its own `helpParts`. */
const NOT_RANKED = ['undo', 'redo', 'restart', 'hint'];
/** What a game on one board leaves out. */
const DEALING = ['newGame', 'settings'];

export interface DefinedViews<G extends Game, Move, Options, Set, Own, ViewOwn> {
  /** The whole game for a `controller` that you hold yourself, from `useGame`. */
  readonly View: Rooted<ChromeProps<Set, ViewOwn> & { readonly controller: Own }>;
  /**
   * The whole game: the board with its figures, its status line and its toolbar. It takes the
   * game's options, {@link GameProps}, and the props for looks and language that every game takes.
   */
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
  const { rules, useView, size = sizeOf, viewProps = [], parts, helpParts = [] } = definition;
  const { viewParts = () => [] } = definition;
  const settingNames = [...hookPropsOf(rules), 'code', 'daily'];

  /** What the props settle. A move changes none of it. */
  interface Chrome extends ViewContext<ViewOwn, Set> {
    readonly labels: ViewContext<ViewOwn, Set>['labels'] & Shown['labels'];
    readonly outer: Shown['outer'];
    readonly root: Ref<HTMLDivElement>;
    /** What a daily adds to the game's own content. */
    readonly addTo?: ((content: FrameContent) => FrameContent) | undefined;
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
    const words = useWords(definition.labels, rules.kind, given) as Chrome['labels'];
    return { labels: words, props, shows, outer, root };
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
    const view: View<G, object> = useView(controller, context);
    const { board: own, root, Grid = definition.Grid, size: room, ...content } = view;
    const board = { ...own, ...gridOf(controller), labels };
    if (own?.game) Object.assign(board, { game: own.game, onPlay: undefined });
    const shown: Shown = {
      controller,
      labels,
      shows,
      content: chrome.addTo?.(content) ?? content,
      outer,
      root,
      size: room ?? size(board.game),
      Grid: Grid as ComponentType<object>,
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

  function OwnGame({ settings, chrome, start }: Staged<G, Move, Options, Chrome>): ReactElement {
    const front = { check: checkFitsScreen, awaitsDealer: true, start };
    const source = useSource(definition, settings, front);
    return (
      <AwaitParts
        parts={[...dealersFor(definition, settings), ...viewParts(chrome.props)]}
        check={() => source.own?.getServerSnapshot()}
      >
        <Playing source={source} chrome={chrome} />
      </AwaitParts>
    );
  }

  function WholeGame(props: object, ref: Ref<HTMLDivElement>): ReactElement {
    const [settings, rest] = pick<Settings<G, Move, Options>, Props>(props, settingNames);
    return (
      <Published
        definition={definition}
        check={checkFitsScreen}
        settings={settings}
        chrome={useChrome(rest, ref)}
        Game={OwnGame}
      />
    );
  }

  const Game = rooted<WholeGameProps<G, Move, Options, Set, ViewOwn>>(WholeGame);
  partsOfGames.set(Game, (props) => [
    ...partsFor(definition, props),
    ...viewParts(props as ViewOwn),
  ]);
  return { View: rooted(GameView), Game };
}
