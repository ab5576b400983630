import { createElement, type ReactElement } from 'react';
import type { PageHeading } from 'typedoc';
import type { Group } from './contents.ts';

interface LayoutProps {
  /** From the guide's folder, as are the addresses in `contents`. */
  readonly url: string;
  readonly title: string;
  readonly contents: readonly Group[];
  readonly headings: readonly PageHeading[];
  readonly isSearched: boolean;
  /** The page's own HTML. */
  readonly article: string;
}

export function Layout(props: LayoutProps): ReactElement {
  const { url, title, contents, headings, isSearched, article } = props;
  const root = '../'.repeat(url.split('/').length - 1);
  const isReference = url.startsWith('api/');
  const sections = headings.filter(({ level }) => level === 2);
  const links = contents.flatMap((group) => group.links);
  const next = !isReference && links[links.findIndex((link) => link.url === url) + 1];
  // Search puts the pages on how the project is made last.
  const isBackstage = /^(apps|packages|architecture|checks|changelog)\b/.test(url);
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Lights ${isReference ? 'API' : 'guide'}`}</title>
        <link rel="icon" href={`${root}assets/icon.svg`} />
        <link rel="stylesheet" href={`${root}pagefind/pagefind-component-ui.css`} />
        <link rel="stylesheet" href={`${root}assets/guide.css`} />
        <script defer src={`${root}pagefind/pagefind-component-ui.js`} />
        <script type="module" src={`${root}assets/guide.js`} />
      </head>
      <body>
        <header>
          <a href="#page" className="skip">
            Skip to the page
          </a>
          <a href={`${root}../index.html`} className="home">
            <img src={`${root}assets/icon.svg`} alt="" width="28" height="28" />
            Lights
          </a>
          <nav aria-label="Site">
            <a href={`${root}index.html`} aria-current={!isReference}>
              Guide
            </a>
            <a href={`${root}api/index.html`} aria-current={isReference}>
              API
            </a>
            <a href={`${root}../index.html`}>Play</a>
            <a href="#contents">Contents</a>
          </nav>
          <div>
            {createElement('pagefind-modal-trigger', {
              placeholder: 'Search',
              'hide-shortcut': '',
            })}
            {createElement('pagefind-modal')}
          </div>
        </header>
        <main id="page">
          <article
            data-pagefind-body={isSearched ? '' : undefined}
            data-pagefind-weight={isBackstage ? 0.5 : undefined}
            data-pagefind-meta={`title:${title}`}
            dangerouslySetInnerHTML={{ __html: article }}
          />
          {next && (
            <a href={root + next.url} className="next">
              Next: {next.title}
            </a>
          )}
        </main>
        <nav id="contents" aria-label="Contents">
          {contents.map((group) => (
            <div key={group.title} role="group" aria-label={group.title}>
              <p aria-hidden>{group.title}</p>
              {group.links.map((link) => (
                <a
                  key={link.title}
                  href={root + link.url}
                  aria-current={link.url === url ? 'page' : undefined}
                >
                  {link.title}
                </a>
              ))}
            </div>
          ))}
        </nav>
        {sections.length > 1 && (
          <nav className="outline-of-page" aria-label="On this page">
            <p aria-hidden>On this page</p>
            {sections.map(({ link, text }) => (
              <a key={link} href={link}>
                {text}
              </a>
            ))}
          </nav>
        )}
      </body>
    </html>
  );
}
