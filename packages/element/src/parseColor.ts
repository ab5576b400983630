// The build gives this to the palette in place of `color2k`, whose table of names only a server needs.

/** These depend on where they are used, so the game measures them there. */
const CONTEXTUAL = /current|light-dark|canvas|field|button|text|mark|highlight|accent|selected/i;

let paint: CanvasRenderingContext2D | null | undefined;

/** A solid colour's channels. Any other colour counts as transparent. */
export function parseToRgba(color: string): number[] {
  paint ??= document.createElement('canvas').getContext('2d');
  if (!paint || CONTEXTUAL.test(color)) return [0, 0, 0, 0];
  // A canvas ignores what it cannot read, and gives a solid sRGB colour back as `#rrggbb`.
  paint.fillStyle = 'transparent';
  paint.fillStyle = color;
  const channels = /^#(..)(..)(..)$/.exec(paint.fillStyle)?.slice(1);
  return channels ? [...channels.map((hex) => parseInt(hex, 16)), 1] : [0, 0, 0, 0];
}
