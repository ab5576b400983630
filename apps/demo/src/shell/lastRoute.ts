import { useEffect } from 'react';
import * as v from 'valibot';
import { openShelf, useStore } from '../storage/shelf';
import { sectionOf, type Section } from './sections';

const lastRoutes = openShelf('route', v.string(), (_, next) => next);

export function rememberRoute(route: string): void {
  const section = sectionOf(route);
  if (section && lastRoutes.items.get()[section.route] !== route) {
    lastRoutes.put(section.route, route);
  }
}

/** For a page that keeps its settings in its route: the navigation then leads back to them. */
export function useRememberRoute(route: string | undefined): void {
  useEffect(() => {
    if (route) rememberRoute(route);
  }, [route]);
}

/** Gives the route at which each section was left. */
export function useLastRoutes(): (section: Section) => string {
  const routes = useStore(lastRoutes.items);
  return (section) => {
    const last = routes[section.route];
    return last && sectionOf(last) === section ? last : (section.firstRoute ?? section.route);
  };
}
