import { SECTIONS } from '../src/shell/sections';

export const PHONE = { width: 360, height: 700 };
export const ROUTES = [...Object.values(SECTIONS).map(({ route }) => route), '/craps/chips'];

/** In the page: whether it has its heading, and waits for nothing. */
export const isSettled = (): boolean =>
  !!document.querySelector('h1') && !/^(Loading|Solving|Counting)…/m.test(document.body.innerText);

/** In the page: the page itself if it scrolls sideways, and each button that overflows. */
export const tooWide = (): string[] =>
  [document.documentElement, ...document.querySelectorAll('.lights-button')]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(({ tagName, textContent }) => `${tagName} ${textContent.slice(0, 20)}`);
