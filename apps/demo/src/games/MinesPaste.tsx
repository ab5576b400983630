import { decode, isLightsError, type MinesGame } from '@lights/core/mines';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { BENCH } from '../odds/position';
import { accountFor, readPosition } from '../odds/readPosition';
import { attempt } from '../ui/attempt';
import { PasteForm } from '../ui/PasteForm';

export function MinesPaste({
  onGame,
}: {
  readonly onGame: (game: MinesGame) => void;
}): ReactElement {
  const [, navigate] = useLocation();

  function read(text: string): void {
    try {
      onGame(decode(text));
    } catch (error) {
      // A position does not tell where the mines are, so it can be counted but not played.
      const reading = attempt(() => readPosition(text)).value;
      if (reading && 'board' in reading) {
        accountFor(reading.board, { taken: reading.taken, leftOut: reading.leftOut });
        return navigate(`${BENCH.route}/${BENCH.write(reading.board)}`);
      }
      if (!isLightsError(error)) throw error;
      const message = error.message.replace(/read it with \w+/, 'paste it on the Mine odds page');
      throw new Error(message, { cause: error });
    }
  }

  return (
    <PasteForm
      label="A game ID from Simon Tatham’s Mines, a link to one, or a code"
      example="4x4:0,0,u0005"
      action="Play this ID"
      onText={read}
    />
  );
}
