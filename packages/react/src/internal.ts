'use client';

// For Lights' own packages and demo. These names may change in any release.
export { ignoreSecondPress } from './base/ignoreSecondPress';
export { loadPart } from './base/part';
export { cellOf } from './board/cellOf';
export { MAX_CELLS_ON_SCREEN } from './board/limit';
export { ZoomContext, type ZoomMemory } from './board/zoomMemory';
export { decimal } from './labels/message';
export { dataUrlOf, readImage } from './theme/readImage';
export { toggleHook } from './toggle/useTogglePuzzle';
