import { houseEdge, type CrapsGame, type Fraction, type SpotView } from '@lights/core/craps';
import { nameOf } from '../labels';
import { keyOf } from './areas';
import { whyNoRaise } from './betting';
import type { TableWords } from './tableLabels';

export interface Description {
  readonly name: string;
  /** What it pays, how often it wins, and what it costs. */
  readonly figures: string[];
  readonly about: string;
  /** Why it cannot be raised now, if so. */
  readonly refusal: string | undefined;
}

const edges = new Map<string, Fraction>();

function edgeOf(spot: SpotView): Fraction {
  const edge = edges.get(keyOf(spot)) ?? houseEdge(spot.bet, spot.number);
  edges.set(keyOf(spot), edge);
  return edge;
}

export function describe(game: CrapsGame, spot: SpotView, labels: TableWords): Description {
  const { bet, number, pays, chance, off } = spot;
  const reason = whyNoRaise(game, spot);
  return {
    name: nameOf(spot, labels),
    figures: [
      ...(pays && chance ? [labels.pays(pays), labels.wins(chance)] : []),
      labels.edge(edgeOf(spot)),
    ],
    about: [labels.about(bet, number), ...(off ? [labels.off] : [])].join(' '),
    refusal: reason ? labels.refusal(reason, bet) : undefined,
  };
}
