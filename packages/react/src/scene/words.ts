import type { Scene } from './types';

/** The strings of a game that a scene can replace. */
export interface SceneWords {
  readonly board: string;
  readonly cellName: (number: number, position: string, calledBy: string) => string;
  readonly switchName: (number: number) => string;
  readonly state: (state: number, states: number) => string;
  readonly direction: (state: number, states: number) => string;
  readonly won: (moves: number, atPar: boolean, helped: boolean) => string;
}

/** The game's strings, with the scene's own names and words in the place of the usual ones. */
export function wordsIn<Words extends SceneWords>(scene: Scene, labels: Words): Words {
  const { cells, switches, stateNames } = scene;
  const own: SceneWords = {
    board: scene.name || labels.board,
    cellName: (number, ...rest) => cells[number - 1]?.name || labels.cellName(number, ...rest),
    switchName: (number) => switches?.[number - 1]?.name || labels.switchName(number),
    state: (state, states) => stateNames?.[state] || labels.state(state, states),
    direction: (state, states) => stateNames?.[state] || labels.direction(state, states),
    won: (...values) => scene.won || labels.won(...values),
  };
  return { ...labels, ...own };
}
