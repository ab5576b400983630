// "Props", "Keyboard" and "Errors" in docs/embedding.md, for every game.
import { verify } from '@lights/core/session';
import { act, fireEvent, render, renderHook, screen } from '@testing-library/react';
import { createRef, StrictMode } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { cellAt, shownStatus } from '../testing/board';
import { GAMES, press, shownCells } from '../testing/games';

const action = (name) => document.querySelector(`[data-action="${name}"]`);

describe.each(GAMES)('$kind', ({ parts: [Game, useGame, Board], ...game }) => {
  const { rules, options, start, line, end, after, click } = game;

  function mount(props) {
    const ref = createRef();
    const whole = (more) => <Game {...options} controllerRef={ref} {...props} {...more} />;
    const { rerender } = render(whole(), { wrapper: StrictMode });
    return { handle: () => ref.current, update: (more) => rerender(whole(more)) };
  }

  test('is played by clicks, and each callback fires once', () => {
    const heard = { onChange: vi.fn(), onMove: vi.fn(), onWin: vi.fn(), onEnd: vi.fn() };
    mount(heard);
    line.forEach(click);
    press('undo');
    press('redo');
    const status = rules.status(end);
    expect(shownStatus()).toBe(status);
    expect(heard.onMove.mock.calls).toEqual(line.map((move, index) => [move, after(index + 1)]));
    expect(heard.onChange.mock.calls.map(([, { cause }]) => cause)).toEqual([
      ...line.map(() => 'move'),
      'undo',
      'redo',
    ]);
    expect(heard.onWin).toHaveBeenCalledTimes(status === 'won' ? 1 : 0);
    const result = { status, moveCount: line.length, helped: false, start, moves: line, options };
    expect(heard.onEnd.mock.calls).toMatchObject(game.ends ? [[end, result]] : []);
  });

  test.runIf(game.ends)('inside onEnd, the handle is up to date and the result verifies', () => {
    let seen;
    const { handle } = mount({
      onEnd: (_, result) =>
        (seen = [handle().game, verify(rules, JSON.parse(JSON.stringify(result)))]),
    });
    line.forEach(click);
    expect(seen).toMatchObject([end, { valid: true, game: end }]);
  });

  test('other props and the ref go to the root', () => {
    const ref = createRef();
    mount({ ref, id: 'own', className: 'mine', theme: 'ocean', 'data-own': 'yes' });
    expect(ref.current).toHaveClass('lights', 'mine');
    expect(ref.current).toHaveAttribute('id', 'own');
    expect({ ...ref.current.dataset }).toMatchObject({
      own: 'yes',
      lightsTheme: 'ocean',
      status: 'playing',
    });
  });

  test('the toolbar undoes, redoes, restarts and deals, and offers the last game back', () => {
    const { handle } = mount();
    line.slice(0, 2).forEach(click);
    press('undo');
    expect(handle()).toMatchObject({ game: after(1), helped: true, canRedo: true });
    press('redo');
    for (const name of ['restart', 'newGame']) {
      press(name);
      expect(handle().moveCount).toBe(0);
      press('reopen');
      expect(handle()).toMatchObject({ game: after(2), moveCount: 2 });
    }
    press('newGame');
    expect(handle().game).toEqual(rules.create({ ...options, seed: `${options.seed}:1` }));
  });

  test('changed options deal anew, and equal ones do not', () => {
    const { handle, update } = mount();
    click(line[0]);
    update(structuredClone(options));
    expect(handle().moveCount).toBe(1);
    update({ seed: 'other' });
    expect(handle().game).toEqual(rules.create({ ...options, seed: 'other' }));
  });

  test('defaultValue is the first game', () => {
    const { handle } = mount({ defaultValue: after(1) });
    click(line[1]);
    expect(handle()).toMatchObject({ start: after(1), game: after(2) });
  });

  test('readOnly refuses clicks and actions, for as long as it is set', () => {
    const { handle, update } = mount({ readOnly: true });
    click(line[0]);
    act(() => handle().play(line[0]));
    expect(handle()).toMatchObject({ moveCount: 0, readOnly: true });
    expect(action('undo')).toBeNull();
    update({ readOnly: false });
    click(line[0]);
    expect(handle()).toMatchObject({ moveCount: 1, readOnly: false });
  });

  test('hide leaves parts out, but the status line still speaks', () => {
    const { update } = mount();
    const buttons = ['undo', 'redo', 'restart', 'newGame'];
    for (const name of buttons) {
      update({ hide: [name] });
      expect(buttons.filter(action)).toEqual(buttons.filter((other) => other !== name));
    }
    update({ hide: ['toolbar', 'stats', 'status'] });
    expect([...buttons.filter(action), ...document.querySelectorAll('[data-stat]')]).toEqual([]);
    const said = screen.getByRole('status').textContent;
    click(line[0]);
    expect(screen.getByRole('status').textContent.trim()).not.toBe(said.trim());
    expect(screen.getByRole('status').closest('.lights-unseen')).not.toBeNull();
  });

  test('labels win over the locale, and the locale over English', () => {
    const locale = {
      lang: 'de',
      common: { undo: 'Zurück', redo: 'Vor' },
      [game.kind]: { board: 'Brett' },
    };
    mount({ locale, labels: { redo: '<b>Again</b>', restart: undefined } });
    for (const name of ['Zurück', '<b>Again</b>', 'Restart']) {
      expect(screen.getByRole('button', { name })).toBeInTheDocument();
    }
    expect(screen.getByRole('grid', { name: 'Brett' }).closest('[lang]').lang).toBe('de');
  });

  test.runIf(game.hasCells)('a label may be a string with placeholders, or a function', () => {
    const { update } = mount({ labels: { position: '{col}/{row}' } });
    expect(shownCells()[1]).toMatch(/^2\/1/);
    update({ labels: { position: (row, col) => `${row}-${col}` } });
    expect(shownCells()[1]).toMatch(/^1-2/);
  });

  test.runIf(game.hasCells)('the board is one tab stop, and the arrows move in it', () => {
    mount();
    expect(screen.getByRole('grid').querySelectorAll('[tabindex="0"]')).toHaveLength(1);
    act(() => cellAt(0).focus());
    fireEvent.keyDown(cellAt(0), { key: 'ArrowRight' });
    expect(cellAt(1)).toHaveFocus();
    fireEvent.keyDown(cellAt(1), { key: 'End', ctrlKey: true });
    expect(cellAt(start.cells.length - 1)).toHaveFocus();
  });

  test('wrong options throw a LightsError, in the component and in the hook', () => {
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
    const silence = (event) => event.preventDefault();
    addEventListener('error', silence);
    const refusal = expect.objectContaining({ name: 'LightsError', code: 'invalid-option' });
    expect(() => mount(game.wrong)).toThrow(refusal);
    expect(() => renderHook(() => useGame({ sead: 1 }))).toThrow(/"seed"/);
    expect(() => rules.create({ sead: 1 })).toThrow(/"seed"/);
    expect(() => rules.create(null)).toThrow(refusal);
    removeEventListener('error', silence);
    quiet.mockRestore();
  });

  test('the bare board reports moves, and is read-only without onPlay', () => {
    const onPlay = vi.fn();
    const { rerender } = render(<Board game={start} onPlay={onPlay} />);
    click(line[0]);
    expect(onPlay.mock.calls).toEqual([[line[0]]]);
    rerender(<Board game={end} />);
    expect(screen.getByRole('grid')).toHaveAttribute('aria-readonly', 'true');
    expect(shownStatus()).toBe(rules.status(end));
  });
});
