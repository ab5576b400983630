import { checkOptionNames, checkSize, type Game, type Size } from '@lights/core';
import {
  forwardRef,
  type ComponentType,
  type ForwardRefExoticComponent,
  type ReactElement,
  type Ref,
  type RefAttributes,
} from 'react';
import { MAX_CELLS_ON_SCREEN } from '../board/Board';
import { Frame } from '../frame/Frame';
import { commonLabels, type CommonLabels } from '../frame/labels';
import { Root, type OuterProps } from '../frame/Root';
import type { LabelSet, Words } from '../labels/phrase';
import { useLabels } from '../labels/useLabels';
import type {
  AllLabels,
  BareBoardProps,
  ChromeProps,
  Definition,
  GridProps,
  View,
} from './definition';
import { plainView } from './plainView';
import { extend, GAME_PROPS, part } from './props';
import type { Controller, GameProps } from './types';
import { useController } from './useController';
import { useHandle } from './useHandle';

/** A component whose `ref` is its root element. */
export type Rooted<Props> = ForwardRefExoticComponent<Props & RefAttributes<HTMLDivElement>>;

export interface DefinedGame<G extends Game, Move, Options, Set, Own, BoardOwn, ViewOwn> {
  /** The game with no interface. */
  readonly useGame: (props?: Options & GameProps<G, Move, Options>) => Own;
  /** The board alone. */
  readonly Board: Rooted<BareBoardProps<G, Move, Set, BoardOwn>>;
  /** All of the whole game but its state, which it takes from `useGame`. */
  readonly View: Rooted<ChromeProps<Set, ViewOwn> & { readonly controller: Own }>;
  /** The whole game. */
  readonly Game: Rooted<Options & GameProps<G, Move, Options> & ChromeProps<Set, ViewOwn>>;
}

const rowsAndCols = (game: object): Size | undefined =>
  'cols' in game ? (game as Size) : undefined;

/** Turns rules, a grid and some strings into a hook, a bare board and a whole game. */
export function defineGame<
  G extends Game,
  Move,
  Options,
  Set extends LabelSet,
  Hint = never,
  Extras extends object = object,
  BoardOwn extends object = object,
  ViewOwn extends object = object,
>(
  definition: Definition<G, Move, Options, Hint, Set, Extras, BoardOwn, ViewOwn>,
): DefinedGame<
  G,
  Move,
  Options,
  Set,
  Controller<G, Move, Options, Hint> & Extras,
  BoardOwn,
  ViewOwn
> {
  type Own = Controller<G, Move, Options, Hint> & Extras;
  type Props = GameProps<G, Move, Options>;
  const { rules, size = rowsAndCols, boardProps = [], viewProps = [] } = definition;
  const { useExtras = () => ({}), useView = plainView(definition) } = definition;
  const { kind, optionNames = ['seed'] } = rules;
  const Grid = definition.Grid as ComponentType<GridProps<G, Move, Set>>;
  const labelSet = { ...commonLabels, ...definition.labels };
  const hookProps = [...optionNames, ...GAME_PROPS];

  function checkFitsScreen(game: G): void {
    const { rows, cols } = rowsAndCols(game) ?? size(game) ?? { rows: 1, cols: 1 };
    checkSize(rows, cols, MAX_CELLS_ON_SCREEN);
  }

  function usePlay(props: Props, check?: (game: G) => void): Own {
    const common = useController(definition, props, check);
    const controller = extend(common, useExtras(common)) as Own;
    useHandle(props.controllerRef, controller);
    return controller;
  }

  function useGame(props: Props = {}): Own {
    // A state that is spread into the props brings fields of its own.
    if (!props || !('kind' in props)) checkOptionNames(props, hookProps);
    return usePlay(props);
  }

  function useWords({ locale, labels }: ChromeProps<Set, object>): Words<AllLabels<Set>> {
    return useLabels(labelSet, { kind, locale, labels }) as Words<AllLabels<Set>>;
  }

  function BareBoard(
    props: BareBoardProps<G, Move, Set, object>,
    ref: Ref<HTMLDivElement>,
  ): ReactElement {
    const { game, onPlay, labels, ...others } = props;
    const [own, rest] = part<object, OuterProps>(others, boardProps);
    return (
      <Root
        {...rest}
        ref={ref}
        kind={kind}
        size={size(game)}
        // A board may also be given a mere view of a game.
        data-status={game.kind ? rules.status(game) : 'playing'}
      >
        <Grid
          {...own}
          game={game}
          onPlay={onPlay}
          labels={useWords({ locale: props.locale, labels })}
        />
      </Root>
    );
  }

  function useFrame(
    controller: Own,
    props: ChromeProps<Set, object>,
    ref: Ref<HTMLDivElement>,
  ): ReactElement {
    const { labels: given, hide = [], ...others } = props;
    const [own, rest] = part<ViewOwn, OuterProps>(others, viewProps);
    const labels = useWords(props);
    const shows = (name: string): boolean => !hide.includes(name);
    const { board, root, ...content }: View<G, object> = useView(controller, {
      labels,
      props: own,
      shows,
    });
    const { game = controller.game } = board ?? {};
    const { ready, readOnly, status } = controller;
    const goesOn = status === 'playing' || !!rules.playsOn?.(game);
    const isPlayable = ready && !readOnly && goesOn && !board?.game;
    return (
      <Frame
        {...rest}
        {...root?.(rest)}
        ref={ref}
        size={size(game)}
        controller={controller}
        labels={labels as Words<CommonLabels>}
        shows={shows}
        content={content}
      >
        <Grid
          {...board}
          game={game}
          labels={labels}
          blank={!ready}
          onPlay={isPlayable ? controller.play : undefined}
        />
      </Frame>
    );
  }

  function GameView(
    { controller, ...props }: ChromeProps<Set, object> & { readonly controller: Own },
    ref: Ref<HTMLDivElement>,
  ): ReactElement {
    return useFrame(controller, props, ref);
  }

  function WholeGame(props: object, ref: Ref<HTMLDivElement>): ReactElement {
    const [settings, rest] = part<Props, ChromeProps<Set, object>>(props, hookProps);
    return useFrame(usePlay(settings, checkFitsScreen), rest, ref);
  }

  // `forwardRef` cannot work out the props of a game that is not yet known.
  const rooted = <P,>(
    render: (props: never, ref: Ref<HTMLDivElement>) => ReactElement,
  ): Rooted<P> => forwardRef(render as never) as Rooted<P>;

  return { useGame, Board: rooted(BareBoard), View: rooted(GameView), Game: rooted(WholeGame) };
}
