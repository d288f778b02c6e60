import { Component, type ReactNode } from 'react';
import { forgetFailedQueries } from '../api/query.ts';

interface BoundaryProps {
  fallback(error: unknown): ReactNode;
  /** When this changes, the children get another try. */
  retryOn?: unknown;
  children: ReactNode;
}

interface BoundaryState {
  failure: { error: unknown } | null;
}

/** Keeps a fault in one part of the page from blanking the rest. */
export class ErrorBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { failure: null };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { failure: { error } };
  }

  override componentDidCatch(): void {
    forgetFailedQueries();
  }

  override componentDidUpdate(before: BoundaryProps, stateBefore: BoundaryState): void {
    if (stateBefore.failure && before.retryOn !== this.props.retryOn) this.setState({ failure: null });
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? this.props.fallback(failure.error) : this.props.children;
  }
}
