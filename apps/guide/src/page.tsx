import type { ReactElement } from 'react';
import type { CommentDisplayPart, DeclarationReflection, DefaultThemeRenderContext } from 'typedoc';

/** The page that is being written, and TypeDoc's ways to make HTML for it. */
export interface Page {
  readonly context: DefaultThemeRenderContext;
  readonly prose: (parts: readonly CommentDisplayPart[]) => string;
  /** The members that search finds on another page. */
  readonly repeats: ReadonlySet<DeclarationReflection>;
}

export const Html = ({ html }: { readonly html: string }): ReactElement => (
  <div className="prose" dangerouslySetInnerHTML={{ __html: html }} />
);
