import { encode } from '@lights/core';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../../link/links';
import { CopyButton } from '../../ui/CopyButton';
import { describeShape } from '../../editor/naming';
import { writeWithoutPlace, type Sheet } from '../../editor/sheet';
import { goalName } from '../../editor/steps/GoalStep';
import { WIRINGS } from '../../editor/steps/PressRules';
import { ASKS, questionsFor } from '../../editor/steps/questions';
import { wiringOf } from '../../editor/rules/wiring';

function describeRules(sheet: Sheet): string {
  const { puzzle } = sheet;
  if (sheet.face === 'jug') return '';
  const wiring = wiringOf(puzzle);
  const changes = { ...WIRINGS, draw: 'the pattern drawn', record: 'what was recorded' }[wiring];
  const goal = Array.isArray(puzzle.goal) ? 'the picture drawn' : goalName(sheet, puzzle.goal);
  const replies = questionsFor(sheet).flatMap(
    (name) => ASKS[name].replies[ASKS[name].replyOf(puzzle)]?.told ?? [],
  );
  return [
    `${describeShape(puzzle)}.`,
    `A press changes ${changes.toLowerCase()}.`,
    ...replies,
    `The goal is ${goal.toLowerCase()}.`,
  ].join(' ');
}

/** What the answer takes the puzzle to be, and the ways to take it elsewhere. */
export function Share({ sheet }: { readonly sheet: Sheet }): ReactElement {
  const code = writeWithoutPlace(sheet);
  return (
    <div className="actions ruled">
      <CopyButton name="Link to this board" text={() => addressOf(`/solve/${code}`)}>
        Copy a link
      </CopyButton>
      <Link href={`/g/${code}`} className="button">
        Play it
      </Link>
      {/* A link also holds the player's words, which the `code` of a tag does not take. */}
      <CopyButton name="The code for a tag or a component" text={() => encode(sheet.puzzle)}>
        Copy the code
      </CopyButton>
      <p className="note guide-rules">{describeRules(sheet)}</p>
    </div>
  );
}
