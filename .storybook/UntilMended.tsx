import type { Args } from '@storybook/react-vite';
import { Component, type ReactNode } from 'react';

interface Props {
  readonly args: Args;
  readonly initialArgs: Args;
  readonly children: ReactNode;
}

interface State {
  readonly args?: Args | undefined;
  readonly error?: Error | undefined;
}

const LOOK = {
  maxWidth: '36rem',
  padding: '1rem',
  border: '1px solid',
  borderRadius: 8,
  background: '#fff5f5',
  color: '#9b1c1c',
  font: '1rem/1.5 system-ui',
};

/** Shows why a story refuses its controls' values, and tries it again when they change. */
export class UntilMended extends Component<Props, State> {
  state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  static getDerivedStateFromProps({ args }: Props, state: State): State | null {
    return args === state.args ? null : { args, error: undefined };
  }

  render(): ReactNode {
    const { args, initialArgs, children } = this.props;
    const { error } = this.state;
    if (!error) return children;
    // A story that fails as it was written must fail its test.
    if (Object.keys(args).every((name) => args[name] === initialArgs[name])) throw error;
    return (
      <div role="alert" style={LOOK}>
        <b>{error.message}</b>
        <br />
        Change or reset the controls, and the game comes back.
      </div>
    );
  }
}
