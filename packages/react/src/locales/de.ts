import type { Locale } from '../labels/phrase';

const de: Locale = {
  lang: 'de',
  common: {
    position: 'Zeile {row}, Spalte {col}',
    moves: 'Züge',
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    restart: 'Neustart',
    newGame: 'Neues Spiel',
    hint: 'Tipp',
    thinking: 'Denke nach…',
    loadFailed: 'Dieser Teil wurde nicht geladen.',
    retry: 'Erneut versuchen',
  },
};

export default de;
