import { isHole, LightsError, type Puzzle } from '@lights/core';
import { nearestTo } from '@lights/core/internal';
import type { Scene, SceneCell, SceneSwitch } from './types';

const FIELDS = {
  scene: ['image', 'width', 'height', 'cells', 'switches', 'name', 'stateNames', 'goal', 'won'],
  cells: ['box', 'images', 'name'],
  switches: ['box', 'image', 'name'],
};

function need(holds: unknown, path: string, wanted: string): void {
  if (!holds) throw new LightsError('invalid-option', `scene.${path} must be ${wanted}`);
}

const isLength = (value: number): boolean => Number.isFinite(value) && value > 0;

/** A misspelt field would leave a picture out, and say nothing. */
function checkFields(owner: object, path: string, names: string[]): void {
  for (const [name, value] of Object.entries(owner)) {
    if (value === undefined || names.includes(name)) continue;
    const message = `${path} has no field "${name}". Did you mean "${nearestTo(name, names)}"?`;
    throw new LightsError('invalid-option', message);
  }
}

function checkTexts<Owner>(owner: Owner, path: string, names: (keyof Owner & string)[]): void {
  for (const name of names) need(typeof (owner[name] ?? '') === 'string', path + name, 'text');
}

function checkList(list: unknown, path: string): void {
  const isTexts = Array.isArray(list) && list.every((item) => typeof (item ?? '') === 'string');
  need(list == null || isTexts, path, 'a list, with a text for each state');
}

function checkPiece(
  piece: (SceneCell & SceneSwitch) | null,
  list: 'cells' | 'switches',
  at: number,
): void {
  const path = `${list}[${at}]`;
  const box = piece?.box;
  const isBox = Array.isArray(box) && box.length === 4 && box.every(Number.isFinite);
  need(
    isBox && box.slice(2).every(isLength),
    `${path}.box`,
    '[x, y, width, height], with a width and a height above 0',
  );
  if (!piece) return;
  checkFields(piece, `scene.${path}`, FIELDS[list]);
  checkTexts(piece, `${path}.`, ['name', 'image']);
  checkList(piece.images, `${path}.images`);
}

/** Throws where a scene cannot show the puzzle, and names the field. */
export function checkScene(scene: Scene, game: Puzzle): void {
  const { cells, switches } = scene;
  const [cellCount, switchCount] = [game.cells.length, game.buttons?.length ?? 0];
  need(isLength(scene.width), 'width', 'a number above 0');
  need(isLength(scene.height), 'height', 'a number above 0');
  checkFields(scene, 'scene', FIELDS.scene);
  checkTexts(scene, '', ['image', 'name', 'goal', 'won']);
  checkList(scene.stateNames, 'stateNames');
  need(
    Array.isArray(cells) && cells.length === cellCount,
    'cells',
    `a list of ${cellCount}, one for each of the puzzle's cells`,
  );
  need(
    !switches || (Array.isArray(switches) && switches.length === switchCount),
    'switches',
    `a list of ${switchCount}, one for each of the puzzle's buttons`,
  );
  for (const [at, cell] of cells.entries()) {
    if (cell || !isHole(game, at)) checkPiece(cell, 'cells', at);
  }
  for (const [at, piece] of switches?.entries() ?? []) checkPiece(piece, 'switches', at);
}
