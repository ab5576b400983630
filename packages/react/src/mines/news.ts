import { AROUND, neighbours } from '@lights/core';
import { FLAGGED, isLightsError } from '@lights/core/mines';
import { positionOf } from '../board/position';
import type { News } from '../board/status';
import type { AllLabels } from '../labels/common';
import type { Words } from '../labels/phrase';
import { stateOf, toPercent } from './faces';
import type { MinesLabelSet } from './labels';
import type { MarkProps } from './useMinesGrid';
import type { MinesController } from './useMinesweeper';

type MinesWords = Words<AllLabels<MinesLabelSet>>;

/** A chord loses only where one of the flags round its number is wrong. */
function blameFlag({ game, moves }: MinesController, labels: MinesWords): string | undefined {
  const move = moves.at(-1);
  if (move?.type !== 'chord') return undefined;
  const wrong = neighbours(game, move.cell, AROUND).find(
    (cell) => game.cells[cell] === FLAGGED && !game.layout?.[cell],
  );
  const name = (cell: number): string => positionOf(labels.position, game.cols, cell);
  return wrong === undefined ? undefined : labels.wrongFlag(name(move.cell), name(wrong));
}

function messageOf(
  controller: MinesController,
  labels: MinesWords,
  whyLost?: string,
): string | undefined {
  const { game, threeBV, playedMs, hint, chancesError } = controller;
  if (controller.dealFailed) return labels.dealFailed;
  if (game.lost) {
    const why = blameFlag(controller, labels) ?? whyLost;
    return why ? `${labels.lost} ${why}` : labels.lost;
  }
  if (threeBV && !controller.moveCount) return labels.cleared;
  if (threeBV) {
    const speed = playedMs ? ((threeBV.total * 1000) / playedMs).toFixed(2) : '–';
    const efficiency = Math.round((threeBV.total * 100) / (controller.moveCount || 1));
    return labels.won(controller.helped, speed, efficiency);
  }
  if (hint) {
    const position = positionOf(labels.position, game.cols, hint.move.cell);
    return labels.hinted(position, hint, toPercent(hint.risk ?? 0));
  }
  if (!chancesError) return undefined;
  const isTangled = isLightsError(chancesError) && chancesError.code === 'too-tangled';
  return isTangled ? labels.tangled : labels.hintFailed;
}

function describeMove({ game, last }: MinesController, labels: MinesWords): string | undefined {
  if (!last?.move) return undefined;
  const { cell } = last.move;
  const position = positionOf(labels.position, game.cols, cell);
  const name = labels.cell(position, labels.state(stateOf(game.cells[cell])));
  return labels.played(name, last.before.safeLeft - game.safeLeft);
}

export function newsOf(
  controller: MinesController,
  labels: MinesWords,
  whyLost?: string,
): News<string> {
  return {
    announcement: describeMove(controller, labels),
    message: messageOf(controller, labels, whyLost),
  };
}

/** The help and the work that the board shows. */
export function marksOf({ hint, chances, counting, dealing }: MinesController): MarkProps {
  return { hint, chances, busy: counting, dealing };
}
