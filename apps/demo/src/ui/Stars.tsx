import type { ReactElement } from 'react';

export function Stars({ earned }: { readonly earned: number }): ReactElement {
  return (
    <span className="stars" role="img" aria-label={`${earned} of 3 stars`}>
      {[0, 1, 2].map((star) => (
        <svg key={star} viewBox="0 0 20 20" data-earned={star < earned || undefined}>
          <path d="M10 2l2.5 5.2 5.6.8-4.1 4 1 5.6-5-2.7-5 2.7 1-5.6-4.1-4 5.6-.8z" />
        </svg>
      ))}
    </span>
  );
}
