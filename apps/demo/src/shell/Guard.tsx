import { Component, type ReactNode } from 'react';

interface GuardProps {
  /** Another value gives the children another try. */
  readonly subject: string;
  readonly fallback: (error: unknown) => ReactNode;
  readonly children: ReactNode;
}

interface GuardState {
  readonly subject?: string;
  readonly error?: unknown;
}

/** Keeps an error in one part of the page from blanking the rest. */
export class Guard extends Component<GuardProps, GuardState> {
  override state: GuardState = {};

  static getDerivedStateFromError(error: unknown): GuardState {
    return { error };
  }

  static getDerivedStateFromProps({ subject }: GuardProps, state: GuardState): GuardState | null {
    return subject === state.subject ? null : { subject, error: undefined };
  }

  override render(): ReactNode {
    return this.state.error ? this.props.fallback(this.state.error) : this.props.children;
  }
}
