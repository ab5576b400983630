import type { Game } from '@lights/core';
import type { Playable } from '@lights/core/internal';
import type { Session } from '@lights/core/session';
import {
  Component,
  createRef,
  h,
  render,
  type ComponentChildren,
  type ComponentType,
} from 'preact';
import { nameParts, withNodes } from './cells';
import { announce } from './events';

nameParts();

export type Props = Readonly<Record<string, unknown>>;
export type AnySession = Session<Game, unknown>;

/** What each file in `games/` exports. */
export interface GameModule {
  readonly playable: Pick<Playable<Game, unknown, Props, unknown>, 'rules'>;
  readonly Game: ComponentType<Props>;
  readonly css: string;
}

export interface Mount {
  readonly session: () => AnySession | undefined;
  readonly update: (props: Props) => void;
  readonly remove: () => void;
}

interface BoundaryProps {
  readonly onError: (error: Error) => void;
  readonly children?: ComponentChildren | undefined;
}

class Boundary extends Component<BoundaryProps, { failed?: boolean | undefined }> {
  override componentDidCatch(error: Error): void {
    this.setState({ failed: true });
    this.props.onError(error);
  }

  render(): ComponentChildren {
    return !this.state.failed && this.props.children;
  }
}

/** Shows a game in `container`, and turns the `callbacks` that it has into events of `host`. */
export function mount(
  { Game }: GameModule,
  container: Element,
  host: Element,
  callbacks: readonly string[],
  onError: (error: Error) => void,
): Mount {
  const controllerRef = createRef<{ session: AnySession }>();
  // A session that outlives this mount still calls its callbacks.
  let isRemoved = false;

  function callbacksFor(props: Props): Props {
    const whileMounted = (name: string) => (first: unknown, second: unknown) => {
      if (isRemoved) return;
      (props[name] as ((...args: unknown[]) => void) | undefined)?.(first, second);
      announce(host, name, first, second);
    };
    return Object.fromEntries(callbacks.map((name) => [name, whileMounted(name)]));
  }

  return {
    session: () => controllerRef.current?.session,
    update(props) {
      const own = { renderCell: withNodes(props.renderCell), controllerRef, part: 'game' };
      const game = h(Game, { ...props, ...callbacksFor(props), ...own });
      render(h(Boundary, { onError }, game), container);
    },
    remove() {
      isRemoved = true;
      render(null, container);
    },
  };
}

export interface Message {
  readonly text: string;
  /** @default 'en' */
  readonly lang?: string | undefined;
  readonly retryLabel?: string | undefined;
}

/** Shows why there is no game, and a button where another try may help. */
export function showMessage(container: Element, message?: Message, retry?: () => void): void {
  const { text, lang = 'en', retryLabel = 'Try again' } = message ?? {};
  const button = retry && h('button', { type: 'button', onClick: retry }, retryLabel);
  const attributes = { part: 'message', role: 'alert', lang, dir: 'auto' } as const;
  render(text && h('div', attributes, text, button), container);
}
