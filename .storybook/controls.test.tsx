import { composeStories, setProjectAnnotations } from '@storybook/react-vite';
import { cleanup, render, screen } from '@testing-library/react';
import { renderToStaticMarkup } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import { GAMES } from './games.ts';
import preview from './preview.tsx';

// What the markup does not show: the game itself, and what waits for a move or a later part.
const unseen = vi.hoisted(() => []);
vi.mock('../packages/react/src/game/useSource', async (original) => {
  const { useSource } = await original();
  return {
    useSource(playable, props, front) {
      const source = useSource(playable, props, front);
      unseen.push(source.controller.getState().game, props.storageKey, props.unique || undefined);
      unseen.push(props.ranked || undefined);
      return source;
    },
  };
});
vi.mock('../packages/react/src/game/props', async (original) => {
  const props = await original();
  return {
    ...props,
    pick(given, names) {
      unseen.push(given.sound || undefined);
      unseen.push(...['remarks', 'chipStep'].map((name) => names.includes(name) && given[name]));
      return props.pick(given, names);
    },
  };
});

setProjectAnnotations(preview);
const files = import.meta.glob('../packages/react/src/**/*.stories.tsx', { eager: true });
const stories = Object.fromEntries(
  Object.values(files).flatMap((file) =>
    Object.values(composeStories(file)).map((story) => [story.id, story]),
  ),
);

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

/** All that a story shows, or the message with which it refuses. */
function show(Story, args) {
  unseen.length = 0;
  try {
    return { shown: renderToStaticMarkup(<Story {...args} />) + JSON.stringify(unseen) };
  } catch (error) {
    if (error.name !== 'LightsError') throw error;
    return { refusal: error.message };
  }
}

/** An object or a list with its last value changed, in a few ways that may suit it. */
function edits(value) {
  if (typeof value === 'number') return [value + 1, value - 1];
  if (typeof value === 'string') return ['teal'];
  if (!value || typeof value !== 'object') return [];
  return Object.keys(value)
    .slice(-2)
    .flatMap((key) =>
      edits(value[key]).map((edit) =>
        Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: edit }),
      ),
    );
}

function valuesOf({ control, options, mapping }, start) {
  const { type, min, max } = control;
  return {
    range: () => [min, min + 1, min + 3, min + 5, max],
    select: () => [...options.map((option) => mapping?.[option] ?? option), undefined],
    'inline-check': () => options.map((option) => [option]),
    boolean: () => [true, false],
    text: () => ['other', 'another'],
    object: () => [...edits(start), ...(Array.isArray(start) ? [start.slice(1)] : [])],
  }[type]();
}

const controlsOf = ({ argTypes, parameters }) =>
  Object.values(parameters.controls.disable ? {} : argTypes).filter(
    ({ control }) => control && !control.disable,
  );

test.each(Object.keys(stories))('%s follows each control that it shows', (id) => {
  const Story = stories[id];
  // Without a seed, any two deals would differ.
  const base = { seed: Story.args.seed ?? 'test' };
  const before = show(Story, base);
  expect(before.refusal).toBeUndefined();
  const ignored = controlsOf(Story).filter((argType) =>
    valuesOf(argType, Story.args[argType.name]).every((value) => {
      const { shown } = show(Story, { ...base, [argType.name]: value });
      return shown === undefined || shown === before.shown;
    }),
  );
  expect(ignored.map(({ name }) => name).join()).toBe('');
});

test.each([
  'toggle-puzzle-variants--classic',
  'minesweeper--no-props',
  'big-chain--default',
  'dice--two',
  'craps--plain',
  'number-tiles--default',
])('%s takes both ends of each slider, and every option', (id) => {
  const Story = stories[id];
  const refusals = controlsOf(Story).flatMap((argType) =>
    valuesOf(argType).flatMap((value) => show(Story, { [argType.name]: value }).refusal ?? []),
  );
  expect(refusals).toEqual([]);
  expect(Story.argTypes.hide.options).toContain('toolbar');
});

test('every prop has its doc comment, and every number a slider', () => {
  for (const { props, ranges } of GAMES.values()) {
    const namesOf = (isFaulty) => props.filter(isFaulty).map(({ name }) => name);
    expect.soft(namesOf((prop) => !prop.description)).toEqual([]);
    expect
      .soft(namesOf(({ name, kinds }) => kinds.includes('number') && !(name in ranges)))
      .toEqual(['seed']);
  }
});

test('a wrong value shows its message until it is mended', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const Story = stories['toggle-puzzle-variants--holes'];
  const { rerender } = render(<Story />);
  rerender(<Story holes={[99]} />);
  expect(screen.getByRole('alert').textContent).toMatch(/holes.*99/);
  rerender(<Story holes={[1]} />);
  expect(screen.queryByRole('alert')).toBeNull();
  expect(screen.getAllByRole('gridcell')).toHaveLength(24);
});
