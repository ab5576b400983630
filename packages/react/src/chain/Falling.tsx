import type { ChainGame } from '@lights/core/chain';
import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import { planFall, type Fall } from './motion';

interface Props {
  readonly game: ChainGame;
  readonly children: ReactNode;
}

/**
 * Moves the dots of the board inside it. It is a class since no hook runs just before the cells
 * change: to read the page after that would have it laid out twice.
 */
export class Falling extends Component<Props> {
  private readonly box = createRef<HTMLDivElement>();

  override getSnapshotBeforeUpdate({ game: before }: Props): Fall | null {
    const { game } = this.props;
    return before !== game && this.box.current ? planFall(this.box.current, before, game) : null;
  }

  override componentDidUpdate(_props: Props, _state: unknown, fall: Fall | null): void {
    fall?.();
  }

  override render(): ReactElement {
    return (
      <div ref={this.box} className="lights-dots">
        {this.props.children}
      </div>
    );
  }
}
