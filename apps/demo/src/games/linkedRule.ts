import { isLightsOut, thingOf } from '../editor/naming';
import { stopsAnywhere } from '../editor/rules/edits';
import { recordingOf, unpack } from '../editor/rules/press';
import type { Sheet } from '../editor/sheet';
import { ruleOf } from '../play/ruleOf';

/** The rules of a shared puzzle, in its sender's words. */
export function linkedRule(sheet: Sheet): string {
  const { puzzle, face } = sheet;
  if (isLightsOut(sheet)) return ruleOf(puzzle);
  if (face === 'jug') return 'Pouring goes on until one jug is empty or the other is full.';
  const thing = thingOf(sheet);
  const presses = recordingOf(puzzle)?.map(unpack);
  const some = (part: 'when' | 'cycles' | 'set'): boolean | undefined =>
    presses?.some((press) => press[part].length > 0);
  const adds = presses?.some(({ add }) => add.length > 0) ?? true;
  return [
    (presses?.some(({ add }) => add.length > 1) ?? true) &&
      `A press can change more than one ${thing}.`,
    some('cycles') && 'A press can make pieces change places.',
    some('set') && 'A press can put things in fixed positions.',
    adds &&
      (stopsAnywhere(puzzle)
        ? `A press is blocked if it would push any ${thing} past its end.`
        : `Each ${thing} comes round after its last position.`),
    presses?.some(({ repeat }) => repeat) && 'Some presses go on until something stops.',
    (some('when') || puzzle.litOnly) && 'Some presses work only in certain positions.',
    puzzle.forbidden && 'No press may lead to a forbidden board.',
    puzzle.reversible && 'Presses go both ways.',
  ]
    .filter(Boolean)
    .join(' ');
}
