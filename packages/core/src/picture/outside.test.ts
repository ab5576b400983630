import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { outsideData } from '../testing/outside';
import { readPicture } from '.';

const labels = outsideData('pictures/labels.json');

/** For each cell, the first with its value: the same however the values are numbered. */
const partition = (cells) => cells.map((value) => cells.indexOf(value));

describe.skipIf(!labels)('pictures of other programs', () => {
  test.each(labels ?? [{}])('$file', ({ file, kind, rows, cols, box, cells, polarity }) => {
    const picture = PNG.sync.read(readFileSync(`../shared/data/pictures/${file}`));
    for (const hints of [{}, { box, rows, cols }]) {
      const reading = readPicture(picture, { kind, ...hints });
      const read = reading.cells.map((value, cell) => (reading.flags.includes(cell) ? -2 : value));
      expect(reading).toMatchObject({ rows, cols });
      expect(reading.seenSize).toBeUndefined();
      if (kind === 'chain') expect(partition([0, ...read])).toEqual(partition([0, ...cells]));
      else if (polarity === 'unclear') expect(partition(read)).toEqual(partition(cells));
      else expect(read).toEqual(cells);
      // Its labels count white as 1, but all white is its goal.
      if (file.includes('flip')) expect(read).toEqual(cells.map((value) => 1 - value));
    }
  });
});
