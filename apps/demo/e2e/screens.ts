/** The screens that every page is tested at. */
export const SCREENS = [
  { width: 360, height: 640, touch: true },
  { width: 320, height: 568, touch: true },
  // A small iPhone with its bars, upright and on its side.
  { width: 375, height: 553, touch: true },
  { width: 667, height: 331, touch: true },
  { width: 390, height: 720, touch: true },
  { width: 844, height: 390, touch: true },
  { width: 1366, height: 657, touch: false },
  { width: 1920, height: 1080, touch: false },
];
