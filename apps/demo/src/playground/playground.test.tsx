import * as lights from '@lights/react';
import de from '@lights/react/locales/de';
import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import * as runtime from 'react/jsx-runtime';
import ts from 'typescript';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { htmlOf, jsxOf } from './code';
import { readColor } from './color';
import { FIRST_DESIGN, workbench } from './design';
import { EXHIBITS } from './exhibits';
import PlaygroundPage from './PlaygroundPage';
import { propsOf } from './props';

const AWKWARD = [
  'rgb(1 2 3 / 50%)',
  '"}]} onClick={alert(1)} x={["',
  "it's \\ a `${path}` &amp; </script>\n\u2028.png",
  "red; background: url(x)' onclick='alert(1)",
];

function compile(source) {
  const { outputText, diagnostics } = ts.transpileModule(source, {
    fileName: 'MyGame.tsx',
    reportDiagnostics: true,
    compilerOptions: { jsx: ts.JsxEmit.ReactJSX, module: ts.ModuleKind.CommonJS },
  });
  expect(diagnostics).toEqual([]);
  const modules = {
    '@lights/react': lights,
    '@lights/react/locales/de': de,
    'react/jsx-runtime': runtime,
  };
  const exports = {};
  new Function('exports', 'require', outputText)(exports, (name) => modules[name]);
  return exports.default;
}

const code = (format) => screen.getByLabelText(format).textContent;
const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const press = async (text) =>
  fireEvent.click(await screen.findByText(text, {}, { timeout: 15_000 }));

/** The root's theme, colours and language, and the board. */
function looksOf(container) {
  const root = container.querySelector('.lights');
  const { lang, dataset, style } = root;
  const board = root.querySelector('[role="grid"]').outerHTML;
  return { lang, ...dataset, style: style.cssText, board };
}

function expectCodeToGivePreview(page) {
  const MyGame = compile(code('JSX'));
  const { container, unmount } = render(<MyGame />);
  expect(looksOf(container)).toEqual(looksOf(page.container));
  unmount();
}

beforeEach(() => workbench.set({ game: 'toggle', language: 'en', designs: {} }));
afterEach(cleanup);

test.each(Object.keys(EXHIBITS))('the JSX and the HTML for %s hold what was typed', (game) => {
  const paints = Object.fromEntries(AWKWARD.map((text, index) => [index + 1, text]));
  const design = { ...FIRST_DESIGN, variant: 'lines', hide: ['stats'], sound: true };
  const props = propsOf(game, { ...design, colors: paints, images: paints });
  expect(props.images).toContain(AWKWARD[1]);

  const jsx = jsxOf(game, props, 'de');
  expect(jsx).not.toContain('</script');
  expect(compile(jsx)().type).toBe(EXHIBITS[game].Component);
  expect(compile(jsx)().props).toEqual({ ...props, locale: de });

  const { body } = new DOMParser().parseFromString(htmlOf(game, props, 'de'), 'text/html');
  expect([...body.querySelectorAll('*')].map((each) => each.localName)).toEqual([
    EXHIBITS[game].tag,
  ]);
  const attributes = [...body.firstElementChild.attributes].map(({ name, value }) => [
    name,
    value.startsWith('[') ? JSON.parse(value).map((item) => item ?? undefined) : value || true,
  ]);
  expect(Object.fromEntries(attributes)).toEqual({ ...props, lang: 'de' });
});

test('colours picked under the game are in the code, and a field still changes them', async () => {
  const page = render(<PlaygroundPage />);
  type('Colour for Off', 'navy');
  await press('Colours');
  await screen.findByText('Reset colours', {}, { timeout: 15_000 });
  const pick = (value) =>
    fireEvent.change(document.querySelectorAll('.lights [type="color"]')[1], { target: { value } });
  pick('#112233');
  expect(code('JSX')).toContain('colors={["navy", "#112233"]}');
  expectCodeToGivePreview(page);

  await press('Reset colours');
  expect(code('JSX')).toContain('colors={["navy"]}');
  pick('#445566');
  type('Colour for On', 'ff0000');
  expect(code('HTML')).toContain(`colors='["navy","#ff0000"]'`);
  expectCodeToGivePreview(page);
});

test('Minesweeper’s settings and the language are in the code', async () => {
  const page = render(<PlaygroundPage />);
  type('Game', 'mines');
  await press(/Settings/);
  await press(/Beginner/);
  expect(code('JSX')).toContain('level="beginner"');
  fireEvent.click(document.querySelector('.lights [type="checkbox"]'));
  type('Rows', '7');
  fireEvent.keyDown(screen.getByLabelText('Rows'), { key: 'Enter' });
  expect(code('HTML')).toMatch(/rows="7"\s+cols="9"\s+mines="10"\s+no-guess\s/);
  type('Language', 'de');
  await waitFor(() => expect(looksOf(page.container).lang).toBe('de'), { timeout: 15_000 });
  expectCodeToGivePreview(page);
});

test('Reset touches one game, and can be undone', async () => {
  render(<PlaygroundPage />);
  const dressed = {};
  for (const game of ['dice', 'toggle']) {
    type('Game', game);
    fireEvent.click(screen.getByLabelText('Ocean'));
    type(game === 'dice' ? 'Colour for Face 1' : 'Colour for On', 'teal');
    dressed[game] = code('JSX');
  }
  await press('Reset');
  expect(code('JSX')).not.toMatch(/ocean|teal/);
  type('Game', 'dice');
  expect(code('JSX')).toBe(dressed.dice);
  type('Game', 'toggle');
  await press('Undo the reset');
  expect(code('JSX')).toBe(dressed.toggle);
});

test('a colour is understood, or explained and left out', () => {
  expect([' ff0000 ', 'F00', 'red', 'ff000', 'rgb(1 2 3'].map(readColor)).toEqual([
    '#ff0000',
    '#F00',
    'red',
    undefined,
    undefined,
  ]);
  render(<PlaygroundPage />);
  type('Colour for On', 'reddish');
  expect(screen.queryByText(/not a colour/)).not.toBeNull();
  expect(code('JSX')).not.toContain('colors');
});

test('the design that the first release stored opens whole', async () => {
  localStorage.setItem(
    'lights:v1:playground:value',
    '{"game":"dice","variant":"hex","theme":"ocean","seeded":false,"hide":["stats"],"colors":{"toggle":{"1":"red"}},"images":{"dice":{"0":"one.png"}}}',
  );
  vi.resetModules();
  const { game, designs } = (await import('./design')).workbench.value.get();
  const shared = { theme: 'ocean', hide: ['stats'] };
  expect(game).toBe('dice');
  expect(propsOf('dice', designs.dice)).toEqual({ ...shared, images: ['one.png'] });
  expect(propsOf('toggle', designs.toggle)).toEqual({
    ...shared,
    preset: 'hex',
    colors: [undefined, 'red'],
  });
});
