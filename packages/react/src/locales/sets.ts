import { chainLabels } from '../chain/labels';
import { crapsLabels } from '../craps/labels';
import { tableLabels } from '../craps/table/tableLabels';
import { dailyLabels } from '../daily/labels';
import { diceLabels } from '../dice/labels';
import { commonLabels } from '../labels/common';
import { minesLabels } from '../mines/labels';
import { reviewLabels } from '../mines/review/reviewLabels';
import { tilesLabels } from '../tiles/labels';
import { toggleLabels } from '../toggle/labels';
import { REMARKS } from '../toggle/remarks';
import type { LabelSet } from '../labels/phrase';

/** Every label, by its section in a locale. */
export const LABEL_SETS: Readonly<Record<string, LabelSet>> = {
  common: commonLabels,
  toggle: { ...toggleLabels, ...REMARKS },
  mines: { ...minesLabels, ...reviewLabels },
  chain: chainLabels,
  dice: diceLabels,
  craps: { ...crapsLabels, ...tableLabels },
  tiles: tilesLabels,
  daily: dailyLabels,
};
