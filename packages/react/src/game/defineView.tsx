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
import type { OuterProps } from '../frame/Root';
import { FRAME_PARTS, type Shown } from '../frame/types';
import type { LabelSet } from '../labels/phrase';
import { useWords } from '../labels/useLabels';
import { AwaitDealer } from './AwaitDealer';
import type { ChromeProps, View, ViewContext, ViewDefinition } from './definition';
import { hookPropsOf, pick } from './props';
import { rooted, sizeOf, type Rooted } from './rooted';
import type { GameProps } from './types';
import { useController } from './useController';
import { useSource, type Source } from './useSource';

export interface DefinedViews<G extends Game, Move, Options, Set, Own, ViewOwn> {
  /** All of the whole game but its state, which it takes from `useGame`. */
  readonly View: Rooted<ChromeProps<Set, ViewOwn> & { readonly controller: Own }>;
  /** The whole game. */
  readonly Game: Rooted<Options & GameProps<G, Move, Options> & ChromeProps<Set, ViewOwn>>;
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
  const { rules, useView, size = sizeOf, viewProps = [], parts } = definition;
  const hookProps = hookPropsOf(rules);

  /** What the props settle. A move changes none of it. */
  interface Chrome extends ViewContext<ViewOwn, Set> {
    readonly outer: OuterProps;
    readonly root: Ref<HTMLDivElement>;
  }

  function checkFitsScreen(game: G): void {
    const { rows, cols } = sizeOf(game) ?? size(game) ?? { rows: 1, cols: 1 };
    checkSize(rows, cols, MAX_CELLS_ON_SCREEN);
  }

  function useChrome(given: Props, root: Ref<HTMLDivElement>): Chrome {
    const { labels, hide, ...others } = given;
    const [props, outer] = pick<ViewOwn, OuterProps>(others, viewProps);
    const hidden = useStable([hide ?? []].flat());
    const shows = useMemo(() => {
      if (parts) warnOfUnknown('part to hide called', hidden, [...FRAME_PARTS, ...parts]);
      return (name: string) => !hidden.includes(name);
    }, [hidden]);
    return { labels: useWords(definition.labels, rules.kind, given), props, shows, outer, root };
  }

  /** Works out what each part of the frame shows, and leaves it to the parts to draw what changed. */
  function useFrame(controller: Own, { outer, root: ref, ...context }: Chrome): ReactElement {
    const { labels, shows } = context;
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

  function WholeGame(props: object, ref: Ref<HTMLDivElement>): ReactElement {
    const [settings, rest] = pick<GameProps<G, Move, Options>, Props>(props, hookProps);
    const source = useSource(definition, settings, { check: checkFitsScreen, awaitsDealer: true });
    const { own, options } = source;
    return (
      <AwaitDealer
        dealer={own && !settings.value ? definition.dealerFor?.(options) : undefined}
        deal={() => own?.getServerSnapshot()}
      >
        <Playing source={source} chrome={useChrome(rest, ref)} />
      </AwaitDealer>
    );
  }

  return { View: rooted(GameView), Game: rooted(WholeGame) };
}
