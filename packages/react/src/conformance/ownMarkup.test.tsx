import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { describe, expect, test, vi } from 'vitest';
import * as lights from '../index';
import de from '../locales/de';
import { cellAt, shownStates } from '../testing/board';
import { GAMES, shownCells } from '../testing/games';

const HOOKS = {
  toggle: lights.useToggleBoard,
  mines: lights.useMinesBoard,
  chain: lights.useChainBoard,
  tiles: lights.useTilesBoard,
};

function Own({ useGame = lights.useTogglePuzzle, useBoard = HOOKS.toggle, look, grid, ...props }) {
  const game = useGame(props);
  const board = useBoard(game, look);
  return (
    <>
      <div {...board.getGridProps(grid)}>
        {board.rows.map((cells, row) => (
          <div key={row} {...board.getRowProps(row)}>
            {cells.map((cell) => (
              <div key={cell} {...board.getCellProps(cell)} />
            ))}
          </div>
        ))}
      </div>
      {props.buttons?.map((_, move) => (
        <button key={move} {...board.getSwitchProps(move)} />
      ))}
      <p {...board.getStatusProps()} />
    </>
  );
}

const spoken = () => screen.getByRole('status').textContent;

describe.each(GAMES.filter(({ kind }) => kind in HOOKS))('$kind', (game) => {
  const { kind, options, line, click, end } = game;
  const [Game, useGame] = game.parts;
  const own = { ...options, useGame, useBoard: HOOKS[kind] };

  test('has the names, states and words of our board, and no class or style', () => {
    const heard = [<Game {...options} locale={de} />, <Own {...own} look={{ locale: de }} />].map(
      (board) => {
        const { unmount, container } = render(board);
        click(line[0]);
        const shown = [shownCells(), shownStates(), spoken()];
        const styled = container.querySelectorAll('[class], [style]').length;
        unmount();
        return { shown, styled };
      },
    );
    expect(heard[1]).toEqual({ shown: heard[0].shown, styled: 0 });
  });

  test('is one tab stop, in which the arrows move', async () => {
    render(<Own {...own} />);
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    expect(cellAt(1)).toHaveFocus();
    expect(document.querySelectorAll('[tabindex="0"]')).toHaveLength(1);
  });

  test('is played to its end, and then takes no more', () => {
    const onEnd = vi.fn();
    render(<Own {...own} onEnd={onEnd} />);
    line.forEach(click);
    expect(onEnd.mock.calls[0][0]).toEqual(end);
    expect(screen.getByRole('grid')).toHaveAttribute('aria-readonly', 'true');
  });
});

test('holes are left out, and so is the role of a row that has nothing else', () => {
  render(<Own rows={3} cols={2} holes={[0, 2, 3]} seed={1} />);
  expect(shownCells()).toHaveLength(3);
  expect(screen.getAllByRole('row')).toHaveLength(2);
});

test('given props are merged in, and both handlers run', () => {
  const [onClick, onMove] = [vi.fn(), vi.fn()];
  render(<Own seed={1} onMove={onMove} grid={{ onClick, className: 'a', 'aria-label': 'Mine' }} />);
  fireEvent.click(cellAt(4));
  expect([onClick.mock.calls.length, onMove.mock.calls[0][0]]).toEqual([1, 4]);
  expect(screen.getByRole('grid', { name: 'Mine' })).toHaveClass('a');
});

test('switches have names, and press', () => {
  render(<Own rows={1} cols={2} buttons={[[0], [0, 1]]} cells={[1, 1]} goal="off" />);
  fireEvent.click(screen.getByRole('button', { name: 'Switch 2' }));
  expect(spoken()).toContain('You win');
});
