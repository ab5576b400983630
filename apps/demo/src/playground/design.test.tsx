import * as lights from '@lights/react';
import { cleanup, render } from '@testing-library/react';
import * as runtime from 'react/jsx-runtime';
import ts from 'typescript';
import { afterEach, expect, test } from 'vitest';
import { FIRST_DESIGN, jsxOf, propsOf } from './design';
import { EXHIBITS } from './exhibits';

const AWKWARD = [
  'rgb(1 2 3 / 50%)',
  '"}]} onClick={alert(1)} x={["',
  "it's \\ a `${path}` &amp; </script>\n\u2028.png",
  'red; background: url(x)',
];

function compile(source) {
  const { outputText, diagnostics } = ts.transpileModule(source, {
    fileName: 'MyGame.tsx',
    reportDiagnostics: true,
    compilerOptions: { jsx: ts.JsxEmit.ReactJSX, module: ts.ModuleKind.CommonJS },
  });
  expect(diagnostics).toEqual([]);
  const modules = { '@lights/react': lights, 'react/jsx-runtime': runtime };
  const exports = {};
  new Function('exports', 'require', outputText)(exports, (name) => modules[name]);
  return exports.default;
}

afterEach(cleanup);

test.each(Object.keys(EXHIBITS))('the JSX for %s gives what the preview shows', (game) => {
  const paints = { [game]: Object.fromEntries(AWKWARD.map((text, index) => [index + 1, text])) };
  const design = {
    ...FIRST_DESIGN,
    game,
    variant: 'lines',
    hide: ['stats'],
    colors: paints,
    images: paints,
  };
  const { Component } = EXHIBITS[game];
  const MyGame = compile(jsxOf(design));
  expect(MyGame().type).toBe(Component);
  expect(MyGame().props).toEqual(propsOf(design));
  const preview = render(<Component {...propsOf(design)} />).container.innerHTML;
  expect(render(<MyGame />).container.innerHTML).toBe(preview);
});

test('what a user typed arrives unchanged, at its state, and cannot end a script element', () => {
  const design = { ...FIRST_DESIGN, images: { toggle: { 1: AWKWARD[2] } } };
  expect(compile(jsxOf(design))().props.images).toEqual([undefined, AWKWARD[2]]);
  expect(jsxOf(design)).not.toContain('</script');
});
