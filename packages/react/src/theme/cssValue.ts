const STRINGS = /"(?:[^"\\\n\r\f]|\\[^])*"|'(?:[^'\\\n\r\f]|\\[^])*'/g;
/** With no quotes, a URL ends at its first bracket, and may hold a semicolon. */
const BARE_URLS = /(^|[\s,(])url\([^"'()\\\s]*\)/gi;
const BRACKETS = /\([^()]*\)/g;

/** Whether `value`, written into a `style` attribute, ends where it seems to and sets nothing else. */
export function isOneValue(value: string): boolean {
  // A quote inside a bare URL opens no string, so what looks like one could hide a semicolon.
  if (/url\(\s*[^\s"')][^)]*["']/i.test(value)) return false;
  let rest = value.replace(STRINGS, '_').replace(BARE_URLS, '$1_');
  if (/[;{}[\]"'\\!]|\/\*/.test(rest)) return false;
  for (let depth = 0; depth < 32 && rest.includes('('); depth++) rest = rest.replace(BRACKETS, '_');
  return !/[()]/.test(rest);
}

/** Any text as a CSS `url()`. */
export function cssUrl(address: string): string {
  const escaped = address.replace(
    /["\\\n\r\f]/g,
    (sign) => `\\${sign.charCodeAt(0).toString(16)} `,
  );
  return `url("${escaped}")`;
}
