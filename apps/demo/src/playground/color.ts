const BARE_HEX = /^([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;

/** What was typed as a CSS colour, if it is one. Design tools copy hex without its `#`. */
export function readColor(typed: string): string | undefined {
  const color = typed.trim().replace(BARE_HEX, '#$&');
  const { style } = document.createElement('i');
  style.color = color;
  // A browser closes a bracket that is left open, but a game does not take such a value.
  const isClosed = color.split('(').length === color.split(')').length;
  return style.color && isClosed ? color : undefined;
}
