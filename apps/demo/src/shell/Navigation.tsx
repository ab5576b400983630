import { useRef, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { Dots } from '../ui/Dots';
import { useLastRoutes } from './lastRoute';
import { sectionOf, SECTIONS, type Section } from './sections';

const { play, daily, campaign, lesson, solve, odds, mines, chain, tiles, craps, dice } = SECTIONS;

const GROUPS = {
  'Lights Out': [play, daily, campaign, lesson],
  Solvers: [solve, odds],
  'More games': [mines, chain, tiles, craps, dice],
  Yours: [SECTIONS.progress, SECTIONS.make, SECTIONS.playground],
};

/** A sidebar on a wide screen. On a phone: tabs, and all the pages at the foot of each page. */
export function Navigation(): ReactElement {
  const current = sectionOf(useLocation()[0]);
  const routeOf = useLastRoutes();
  const all = useRef<HTMLElement>(null);
  const link = (section: Section, name = section.name): ReactElement => (
    <Link
      key={name}
      href={routeOf(section)}
      aria-current={section === current ? 'page' : undefined}
    >
      <Dots picture={section.icon} />
      {name}
    </Link>
  );

  function showAll(): void {
    all.current?.focus({ preventScroll: true });
    all.current?.scrollIntoView();
  }

  return (
    <>
      <nav className="pages" aria-label="All pages" ref={all} tabIndex={-1}>
        {Object.entries(GROUPS).map(([title, sections]) => (
          <div key={title} role="group" aria-label={title}>
            <p aria-hidden>{title}</p>
            {sections.map((section) => link(section))}
            {sections.includes(SECTIONS.playground) && (
              <>
                <a href="guide/index.html">
                  <Dots picture="###/#.#/###" />
                  Guide
                </a>
                <a href="storybook/index.html">
                  <Dots picture="#.#/#.#/###" />
                  Storybook
                </a>
                <a href="guide/api/index.html">
                  <Dots picture="###/#../###" />
                  API
                </a>
              </>
            )}
          </div>
        ))}
      </nav>
      <nav className="tabs" aria-label="Main pages">
        {[play, daily, campaign].map((section) => link(section))}
        {link(solve, 'Solve')}
        <button type="button" onClick={showAll}>
          <Dots picture="   /###/   " />
          More
        </button>
      </nav>
    </>
  );
}
