import { create, type Puzzle } from '@lights/core';
import type { ReactElement } from 'react';
import { PictureButtons } from '../../picture/PictureButtons';
import { presetOf, VARIANT_NAMES, type VariantName } from '../../play/variants';
import { Select } from '../../ui/Select';
import { TextEntry } from '../../ui/text/TextEntry';
import type { StepProps } from '../../editor/desk';
import { clear } from '../../editor/rules/edits';
import { sheetOf } from '../../editor/sheet';
import { StepCard } from '../../editor/StepCard';
import { takeBoard } from '../takeBoard';
import { readText } from '../text/questions';
import { StartChoice } from '../../editor/steps/StartChoice';

const knownPuzzle = (name: string): Puzzle =>
  clear(create({ preset: presetOf(name as VariantName), seed: 0 }));

export function StartStep({ desk }: StepProps): ReactElement {
  return (
    <StepCard
      desk={desk}
      title="What has you stuck?"
      prompt="Pick the nearest. Show what each press does, and you get the steps that solve it."
    >
      <StartChoice onStart={desk.replace} />
      <div className="ruled">
        <PictureButtons />
      </div>
      <div className="guide-entries ruled">
        <TextEntry
          label="Or paste a board, a code or a Flip game ID"
          example={'#..#.\n.###.\n..#..'}
          action="Read the board"
          read={readText}
          onBoard={(puzzle, account) => takeBoard(desk, puzzle, account)}
        />
        <Select<string>
          label="Start from a known puzzle"
          value=""
          options={{ '': 'Choose…', ...VARIANT_NAMES }}
          onChange={(name) => desk.replace(sheetOf(knownPuzzle(name), { step: 'now' }))}
        />
      </div>
    </StepCard>
  );
}
