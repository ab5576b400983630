import type { ReactElement } from 'react';
import { PasteForm } from '../ui/PasteForm';

interface GameIdFormProps {
  readonly program: string;
  readonly example: string;
  readonly onId: (id: string) => void;
}

export function GameIdForm({ program, example, onId }: GameIdFormProps): ReactElement {
  const label = `A game ID from Simon Tatham’s ${program}`;
  return <PasteForm label={label} example={example} action="Play this ID" onText={onId} />;
}
