// Playwright finds elements and checks them with a script that it puts in the page. WebKit gets
// that same script, so that a locator means the same in every browser. This file and the names
// `_apiName` and `_expect` are all that depends on the insides of the pinned Playwright.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';

const require = createRequire(createRequire(import.meta.url).resolve('playwright'));
const BUNDLE = 'playwright-core/lib/coreBundle';

type Escape = (text: string | RegExp, exact: boolean) => string;

export const { escapeForAttributeSelector, escapeForTextSelector } = require(BUNDLE).iso as Record<
  string,
  Escape
>;

/** The code that sets `window.playwrightEngine`. */
export function engineSource(): string {
  const bundle = readFileSync(require.resolve(BUNDLE), 'utf8');
  const literal = /generated\/injectedScriptSource\.ts"\(\) \{[^']*('.*');/.exec(bundle)?.[1];
  if (!literal) throw new Error('This Playwright keeps its injected script somewhere else');
  const options = {
    sdkLanguage: 'javascript',
    browserName: 'webkit',
    customEngines: [],
    stableRafCount: 1,
  };
  return `const module = {}; ${runInNewContext(literal)}
    window.playwrightEngine = new (module.exports.InjectedScript())(window, ${JSON.stringify(options)});`;
}

export interface Expectation {
  readonly expression: string;
  readonly isNot: boolean;
}

export interface Verdict {
  readonly matches: boolean;
  readonly received?: unknown;
}

export interface Engine {
  parseSelector(selector: string): unknown;
  querySelectorAll(selector: unknown, root: Node): HTMLElement[];
  elementState(element: Node, state: string, frameVisible: true): { matches: boolean };
  expectHitTarget(point: { x: number; y: number }, element: Node): unknown;
  expect(element: Node, options: Expectation, all: Node[], frameVisible: true): Promise<Verdict>;
  fill(element: Node, text: string): string;
  selectOptions(element: Node, options: object[]): unknown;
  setInputFiles(element: Node, files: object[]): unknown;
  dispatchEvent(element: Node, type: string, init: object): void;
}
