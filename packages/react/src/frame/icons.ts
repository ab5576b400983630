/* An icon is the `d` of one path, drawn as a round-ended line in a box of 24 by 24. */

export const UNDO = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3';
export const REDO = 'm15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3';
export const RESTART = 'M4 4v5h5M4.6 9A8 8 0 1 1 4.2 14';
export const NEW_GAME =
  'M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4M12 8.5v7M8.5 12h7';
export const REOPEN = 'M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2';
export const HINT = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4';
export const MORE = 'M4 7h16M4 12h16M4 17h16';
export const SOUND_ON = 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12';
export const SOUND_OFF = 'M3 9v6h4l5 4V5L7 9zM16 9.5l5 5m0-5-5 5';
export const ZOOM_OUT = 'M4 11a7 7 0 0 0 14 0 7 7 0 0 0-14 0M16 16l5 5M8 11h6';
export const ZOOM_IN = `${ZOOM_OUT}M11 8v6`;
export const EYE = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 0 0 5 0 2.5 2.5 0 0 0-5 0';
export const PAINT = 'M12 3c4 5 7 8 7 11a7 7 0 0 1-14 0c0-3 3-6 7-11M9 14a3 3 0 0 0 3 3';
export const FLAG = 'M6 21V4l13 5-13 5';
export const PERCENT =
  'M18 5 6 19M5 7a2 2 0 0 0 4 0 2 2 0 0 0-4 0M15 17a2 2 0 0 0 4 0 2 2 0 0 0-4 0';
export const SLIDERS = 'M4 7h10m4 0h2M4 17h2m4 0h10M14 4v6M10 14v6';
export const TROPHY = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8';
export const PLAY = 'M7 4v16l13-8z';
export const STOP = 'M6 6h12v12H6z';
export const CHART = 'M5 20v-7M12 20V4M19 20V9';
