import type { Puzzle, ToggleOptions } from '@lights/core';
import type { Desk } from '../desk';
import { hasGauges } from '../face';
import { thingOf } from '../naming';
import { edit, mostStates } from '../rules/edits';
import { QUESTIONS, type QuestionName, type Sheet } from '../sheet';

interface Reply {
  readonly label: string;
  readonly like: string;
  /** The rule, as the answer sums it up. */
  readonly told: string;
  readonly rules: ToggleOptions;
}

interface Question {
  readonly ask: string;
  readonly prompt: (desk: Desk) => string;
  readonly replies: readonly Reply[];
  /** The reply that the puzzle has now, or -1. */
  readonly replyOf: (puzzle: Puzzle) => number;
}

export const ASKS: Readonly<Record<QuestionName, Question>> = {
  ends: {
    ask: 'What happens at the end?',
    prompt: ({ sheet, isMaking }) =>
      isMaking
        ? `One ${thingOf(sheet)} is at its last position, and the player presses once more.`
        : `In your game, bring one ${thingOf(sheet)} to its last position, and press once more.`,
    replies: [
      {
        label: 'It stops',
        like: 'The press jams, and nothing moves.',
        told: 'Each stops at its ends.',
        rules: { ends: 'stop' },
      },
      {
        label: 'It comes round',
        like: 'It starts again at its first position.',
        told: 'Each comes round after its last position.',
        rules: { ends: 'wrap' },
      },
    ],
    replyOf: ({ ends = 'wrap' }) => ['stop', 'wrap'].indexOf(`${ends}`),
  },
  reversible: {
    ask: 'Can a press be made backwards?',
    prompt: () => 'For example left as well as right, or anticlockwise as well as clockwise.',
    replies: [
      {
        label: 'Both ways',
        like: 'Each press has an opposite that undoes it.',
        told: 'Presses go both ways.',
        rules: { reversible: true },
      },
      {
        label: 'One way only',
        like: 'Each press always does the same.',
        told: 'Presses go one way.',
        rules: { reversible: false },
      },
    ],
    replyOf: ({ reversible }) => (reversible ? 0 : 1),
  },
};

/** The questions that mean something for this puzzle. A light that is on or off has no end and no direction. */
export function questionsFor(sheet: Sheet): readonly QuestionName[] {
  if (sheet.face === 'jug') return [];
  if (sheet.swaps) return ['reversible'];
  return mostStates(sheet.puzzle) > 2 || hasGauges(sheet) ? QUESTIONS : [];
}

/** The question that stands in the way of this step, if any does. */
export function openQuestion(sheet: Sheet): QuestionName | undefined {
  if (sheet.step === 'start' || sheet.step === 'shape') return undefined;
  return questionsFor(sheet).find((name) => sheet.unasked.includes(name));
}

export function reply({ sheet, change }: Desk, name: QuestionName, at: number): void {
  const unasked = sheet.unasked.filter((other) => other !== name);
  change(() => edit(sheet.puzzle, ASKS[name].replies[at].rules), { unasked });
}
