import type { Game } from '@lights/core';
import type { ComponentType, ReactElement, Ref } from 'react';
import type { GridProps } from '../board/types';
import { Root, type OuterProps } from '../frame/Root';
import type { LabelSet } from '../labels/phrase';
import { useWords } from '../labels/useLabels';
import type { BareBoardProps, BoardDefinition } from './definition';
import { pick } from './props';
import { rooted, sizeOf, type Rooted } from './rooted';

/** The board alone. It takes a state, and has no session. */
export function defineBoard<G extends Game, Move, Set extends LabelSet, BoardOwn extends object>(
  definition: BoardDefinition<G, Move, Set, BoardOwn>,
): Rooted<BareBoardProps<G, Move, Set, BoardOwn>> {
  const { rules, size = sizeOf, boardProps = [] } = definition;
  const { kind } = rules;
  const Grid = definition.Grid as ComponentType<GridProps<G, Move, Set>>;

  function BareBoard(
    { game, onPlay, labels, ...others }: BareBoardProps<G, Move, Set, object>,
    ref: Ref<HTMLDivElement>,
  ): ReactElement {
    const [own, rest] = pick<object, OuterProps>(others, boardProps);
    const words = useWords(definition.labels, kind, { locale: others.locale, labels });
    return (
      <Root
        {...rest}
        ref={ref}
        kind={kind}
        size={size(game)}
        // A board may also be given a mere view of a game.
        data-status={game.kind ? rules.status(game) : 'playing'}
      >
        <Grid {...own} game={game} onPlay={onPlay} labels={words} />
      </Root>
    );
  }

  return rooted(BareBoard);
}
