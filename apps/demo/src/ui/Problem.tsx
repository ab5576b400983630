import type { ReactNode } from 'react';

export function Problem({ children }: { readonly children?: string }): ReactNode {
  return (
    children && (
      <p className="problem" role="alert">
        {children}
      </p>
    )
  );
}
