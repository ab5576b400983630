// As much of Playwright's `Locator` as WebDriver can give.
import { test } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import { until } from './driver';
import {
  escapeForAttributeSelector,
  escapeForTextSelector,
  type Engine,
  type Expectation,
  type Verdict,
} from './engine';
import type { Tab } from './tab';

type Text = string | RegExp;
type Exactness = { readonly exact?: boolean };
type Filter = { hasText?: Text; hasNotText?: Text; has?: Locator; hasNot?: Locator };
type Upload = { name: string; mimeType: string; buffer: Buffer };

export function unsupported(what: string): never {
  test.skip(true, `WebKit's driver cannot do ${what}`);
  throw new Error(`${what} is not there`);
}

/** A journey that asks for more than `object` has is skipped, with the name of what it lacks. */
export function skipWhatIsMissing<Target extends object>(name: string, object: Target): Target {
  return new Proxy(object, {
    get: (target, key) =>
      key in target || typeof key === 'symbol' || /^(_|then$|toJSON$)/.test(key)
        ? Reflect.get(target, key)
        : unsupported(`${name}.${key}`),
  });
}

/** The ways to find elements, from a page or from within another locator. */
export class Finder {
  constructor(
    readonly tab: Tab,
    readonly selector = '',
  ) {}

  locator(selector: string, filter: Filter = {}): Locator {
    const whole = this.selector ? `${this.selector} >> ${selector}` : selector;
    const found = skipWhatIsMissing('locator', new Locator(this.tab, whole));
    return found.filter(filter);
  }

  getByRole(role: string, options: Exactness & { name?: Text } = {}): Locator {
    const { name, exact = false, ...states } = options;
    const named = name === undefined ? {} : { name: escapeForAttributeSelector(name, exact) };
    const parts = Object.entries({ ...states, ...named }).map(
      ([key, value]) => `[${key.replace('includeHidden', 'include-hidden')}=${value}]`,
    );
    return this.locator(`internal:role=${role}${parts.join('')}`);
  }

  getByText(text: Text, { exact = false }: Exactness = {}): Locator {
    return this.locator(`internal:text=${escapeForTextSelector(text, exact)}`);
  }

  getByLabel(text: Text, { exact = false }: Exactness = {}): Locator {
    return this.locator(`internal:label=${escapeForTextSelector(text, exact)}`);
  }
}

/** Runs in the page: where to click, once the element is still and nothing covers it. */
async function aim(element: HTMLElement, engine: Engine): Promise<object | undefined> {
  const is = (state: string): boolean => engine.elementState(element, state, true).matches;
  if (!is('visible') || !is('enabled')) return undefined;
  for (const block of ['nearest', 'center'] as const) {
    element.scrollIntoView({ block, inline: block, behavior: 'instant' });
    const before = JSON.stringify(element.getBoundingClientRect());
    await new Promise(requestAnimationFrame);
    const box = element.getClientRects()[0];
    if (!box || JSON.stringify(element.getBoundingClientRect()) !== before) return undefined;
    const point = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    if (engine.expectHitTarget(point, element.closest('button, a') ?? element) === 'done')
      return point;
  }
  return undefined;
}

/** Runs in the page: one try of an `expect`. */
function judge(
  elements: HTMLElement[],
  engine: Engine,
  wanted: Expectation,
): Verdict | Promise<Verdict> {
  const isOfAll = /\.(count|array)$/.test(wanted.expression);
  if (!isOfAll && elements.length > 1) throw new Error(`${elements.length} elements match`);
  if (isOfAll || elements.length) return engine.expect(elements[0], wanted, elements, true);
  if (/\.(hidden|detached)$/.test(wanted.expression)) return { matches: true };
  return { matches: wanted.isNot && !/\.(visible|attached|viewport)$/.test(wanted.expression) };
}

export class Locator extends Finder {
  readonly _apiName = 'Locator';

  /** All of Playwright's matchers come through here. */
  async _expect(expression: string, options: { isNot: boolean; timeout: number }): Promise<object> {
    const { isNot, timeout } = options;
    for (const deadline = Date.now() + timeout; ; await setTimeout(40)) {
      const verdict = await this.tab.query(this.selector, judge, { ...options, isNot, expression });
      if (verdict.matches !== isNot) return verdict;
      if (Date.now() > deadline) return { ...verdict, timedOut: true };
    }
  }

  override toString(): string {
    return this.selector;
  }

  filter({ hasText, hasNotText, has, hasNot }: Filter): Locator {
    const parts = [
      hasText && `internal:has-text=${escapeForTextSelector(hasText, false)}`,
      hasNotText && `internal:has-not-text=${escapeForTextSelector(hasNotText, false)}`,
      has && `internal:has=${JSON.stringify(has.selector)}`,
      hasNot && `internal:has-not=${JSON.stringify(hasNot.selector)}`,
    ].filter(Boolean);
    return parts.length ? this.locator(parts.join(' >> ')) : skipWhatIsMissing('locator', this);
  }

  nth = (index: number): Locator => this.locator(`nth=${index}`);
  first = (): Locator => this.nth(0);
  last = (): Locator => this.nth(-1);
  count = (): Promise<number> => this.evaluateAll((all) => all.length);
  all = async (): Promise<Locator[]> =>
    Array.from({ length: await this.count() }, (_, at) => this.nth(at));

  evaluateAll<Value>(task: (elements: HTMLElement[]) => Value, arg?: unknown): Promise<Value> {
    return this.tab.query(this.selector, `(all, _, arg) => (${task})(all, arg)`, arg);
  }

  evaluate<Value, Arg>(task: (element: HTMLElement, arg: Arg) => Value, arg?: Arg): Promise<Value> {
    return this.withElement(`(element, _, arg) => (${task})(element, arg)`, arg);
  }

  /** Waits until there is just one element. */
  async withElement<Value, Arg>(
    task: string | ((element: HTMLElement, engine: Engine, arg: Arg) => Value),
    arg?: Arg,
  ): Promise<Awaited<Value>> {
    const code = `async (all, engine, arg) => {
      if (all.length > 1) throw new Error(all.length + ' elements match');
      return all.length && { value: await (${task})(all[0], engine, arg) } }`;
    const attempt = (): Promise<{ value: Awaited<Value> }> =>
      this.tab.query(this.selector, code, arg);
    return (await until(this.selector, attempt)).value;
  }

  allTextContents = (): Promise<unknown> =>
    this.evaluateAll((all) => all.map((each) => each.textContent));
  textContent = (): Promise<unknown> => this.evaluate((element) => element.textContent);
  innerText = (): Promise<unknown> => this.evaluate((element) => element.innerText);
  inputValue = (): Promise<unknown> =>
    this.evaluate((element) => (element as HTMLInputElement).value);
  focus = (): Promise<void> => this.evaluate((element) => element.focus());
  getAttribute = (name: string): Promise<unknown> =>
    this.evaluate((element, key) => element.getAttribute(key), name);
  isChecked = (): Promise<boolean> =>
    this.withElement((element, engine) => engine.elementState(element, 'checked', true).matches);

  boundingBox(): Promise<object> {
    return this.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x, y, width, height };
    });
  }

  async point(clicks: number, options: object = {}): Promise<void> {
    for (const name of Object.keys(options)) unsupported(`a click with ${name}`);
    const point = await until(`${this.selector} to take a click`, () => this.withElement(aim));
    await this.tab.point(point as { x: number; y: number }, clicks);
  }

  hover = (options?: object): Promise<void> => this.point(0, options);
  click = (options?: object): Promise<void> => this.point(1, options);
  check = async (): Promise<void> => ((await this.isChecked()) ? undefined : this.click());
  uncheck = async (): Promise<void> => ((await this.isChecked()) ? this.click() : undefined);

  async press(keys: string): Promise<void> {
    await this.focus();
    await this.tab.press(keys);
  }

  fill(text: string): Promise<void> {
    return this.withElement((element, engine, value) => {
      // React watches this setter, which Playwright's own scripts get round in a world of their own.
      if (element.matches('[type=color], [type=range], [type=date]'))
        Reflect.deleteProperty(element, 'value');
      if (engine.fill(element, value) !== 'needsinput') return;
      document.execCommand(value ? 'insertText' : 'delete', false, value);
    }, text);
  }

  selectOption(option: string | object): Promise<unknown> {
    const wanted = typeof option === 'string' ? { valueOrLabel: option } : option;
    return this.withElement((element, engine, one) => engine.selectOptions(element, [one]), wanted);
  }

  setInputFiles(file: Upload): Promise<unknown> {
    if (!file.buffer) unsupported('an upload by path');
    const sent = { ...file, buffer: file.buffer.toString('base64') };
    return this.withElement((element, engine, one) => engine.setInputFiles(element, [one]), sent);
  }

  dispatchEvent(type: string, init: object = {}): Promise<void> {
    return this.withElement(
      (element, engine, event) => engine.dispatchEvent(element, event.type, event.init),
      { type, init },
    );
  }
}
