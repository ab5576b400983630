// The one tab that WebKit shows: its scripts, its input and its history.
import { until, type Driver } from './driver';
import { engineSource, type Engine } from './engine';
import { OWN_PATH } from './proxy';

/** The window cannot be made narrower, so a phone's page goes into a frame. */
const MIN_WINDOW_WIDTH = 500;

// prettier-ignore
const KEYS: Record<string, string> = {
  Backspace: '\uE003', Tab: '\uE004', Enter: '\uE007', Shift: '\uE008', Control: '\uE009',
  ControlOrMeta: '\uE009', Alt: '\uE00A', Escape: '\uE00C', Space: ' ', PageUp: '\uE00E',
  PageDown: '\uE00F', End: '\uE010', Home: '\uE011', ArrowLeft: '\uE012', ArrowUp: '\uE013',
  ArrowRight: '\uE014', ArrowDown: '\uE015', Delete: '\uE017',
};

export interface Size {
  readonly width: number;
  readonly height: number;
}

export class Tab {
  /** As of the last command. */
  url = 'about:blank';
  #frame: Size | undefined;
  #isInFrame = false;

  constructor(readonly driver: Driver) {}

  /** Gives the value of an expression in the page. */
  async evaluate<Value>(code: string): Promise<Value> {
    const script = `const done = arguments[0];
      (async () => (${code}))().then(
        (value) => done(JSON.stringify({ value, url: location.href })),
        (error) => done(JSON.stringify({ error: String(error) })));`;
    const reply = await this.driver.send<string>('execute/async', { script, args: [] });
    const { value, url, error } = JSON.parse(reply);
    if (error) throw new Error(error);
    this.url = url;
    return value;
  }

  /** Runs `task`, which must be self-contained, on the elements that a selector finds now. */
  async query<Value, Arg>(
    selector: string,
    task: string | ((elements: HTMLElement[], engine: Engine, arg: Arg) => Value),
    arg?: Arg,
  ): Promise<Awaited<Value>> {
    const found = `engine.querySelectorAll(engine.parseSelector(${JSON.stringify(selector)}), document)`;
    const code = `(async (engine) => engine && {
      result: await (${task})(${found}, engine, ${JSON.stringify(arg)}) })(window.playwrightEngine)`;
    for (;;) {
      const reply = await this.evaluate<{ result: Awaited<Value> } | undefined>(code);
      if (reply) return reply.result;
      await this.driver.send('execute/sync', { script: engineSource(), args: [] });
    }
  }

  async resize(size: Size): Promise<void> {
    const { url } = this;
    const wasInFrame = this.#isInFrame;
    this.#frame = size.width < MIN_WINDOW_WIDTH ? size : undefined;
    await this.#leaveFrame();
    const border = await this.evaluate<number[]>(
      '[outerWidth - innerWidth, outerHeight - innerHeight]',
    );
    const width = Math.max(size.width, MIN_WINDOW_WIDTH) + border[0];
    await this.driver.send('window/rect', { width, height: size.height + border[1] });
    if ((wasInFrame || this.#frame) && url.startsWith('http')) await this.goto(url);
  }

  async goto(url: string): Promise<void> {
    const isSameDocument = url.includes('#') && url.split('#')[0] === this.url.split('#')[0];
    if (this.#isInFrame && isSameDocument) {
      await this.evaluate(`location.assign(${JSON.stringify(url)})`);
    } else if (this.#frame && url.startsWith('http')) await this.#openInFrame(url, this.#frame);
    else {
      await this.#leaveFrame();
      await this.driver.send('url', { url });
    }
    await this.#settle();
  }

  async reload(): Promise<void> {
    await this.evaluate('(window.isLeaving = true) && setTimeout(() => location.reload())');
    await this.#settle();
  }

  async go(steps: number): Promise<void> {
    const before = await this.evaluate('location.href');
    await this.evaluate(`setTimeout(() => history.go(${steps}))`);
    await this.#settle(`location.href !== ${JSON.stringify(before)}`);
  }

  async press(keys: string): Promise<void> {
    const values = keys.split(/\+(?!$)/).map((key) => KEYS[key] ?? key);
    const actions = [
      ...values.map((value) => ({ type: 'keyDown', value })),
      ...values.toReversed().map((value) => ({ type: 'keyUp', value })),
    ];
    await this.driver.send('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  async point({ x, y }: { x: number; y: number }, clicks: number): Promise<void> {
    const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [{ type: 'pointerMove', x, y }, ...Array(clicks).fill(click).flat()];
    await this.driver.send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async #openInFrame(url: string, { width, height }: Size): Promise<void> {
    await this.#leaveFrame();
    await this.driver.send('url', { url: new URL(OWN_PATH, url).href });
    const frame = { src: url, width, height, style: 'border: 0; display: block' };
    await this.evaluate(`new Promise((onload) => document.body.append(
      Object.assign(document.createElement('iframe'), ${JSON.stringify(frame)}, { onload })))`);
    await this.driver.send('frame', { id: 0 });
    this.#isInFrame = true;
  }

  async #leaveFrame(): Promise<void> {
    if (this.#isInFrame) await this.driver.send('frame', { id: null });
    this.#isInFrame = false;
  }

  async #settle(condition = 'true'): Promise<void> {
    const code = `!window.isLeaving && document.readyState === 'complete' && ${condition}`;
    // A script fails if its page goes while it runs.
    await until('the page to load', () => this.evaluate(code).catch(() => false));
  }
}
