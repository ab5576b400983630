import type { Kind } from '../games/engines';
import { EXHIBITS } from './exhibits';
import type { Prop, Props } from './props';

const literalOf = (value: unknown): string =>
  JSON.stringify(value)?.replaceAll('<', '\\x3c') ?? 'undefined';

function jsxAttribute([name, value]: [string, Prop]): string {
  if (value === true) return name;
  if (typeof value === 'string') return `${name}="${value}"`;
  if (typeof value === 'number') return `${name}={${value}}`;
  const literal = Array.isArray(value) ? `[${value.map(literalOf).join(', ')}]` : literalOf(value);
  return `${name}={${literal}}`;
}

export function jsxOf(game: Kind, props: Props, language: string): string {
  const { exported } = EXHIBITS[game];
  const isTranslated = language !== 'en';
  return [
    `import { ${exported} } from "@lights/react";`,
    ...(isTranslated ? [`import ${language} from "@lights/react/locales/${language}";`] : []),
    'import "@lights/react/styles.css";',
    '',
    'export default function MyGame() {',
    '  return (',
    `    <${exported}`,
    ...Object.entries(props).map((prop) => `      ${jsxAttribute(prop)}`),
    ...(isTranslated ? [`      locale={${language}}`] : []),
    '    />',
    '  );',
    '}',
    '',
  ].join('\n');
}

function htmlAttribute([prop, value]: [string, Prop]): string {
  const name = prop.replace(/[A-Z]/g, '-$&').toLowerCase();
  if (value === true) return name;
  if (typeof value !== 'object') return `${name}="${value}"`;
  const json = JSON.stringify(value).replace(/[&'<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `${name}='${json}'`;
}

export function htmlOf(game: Kind, props: Props, language: string): string {
  const { tag } = EXHIBITS[game];
  // English is named too, or the tag would take the page's language.
  const attributes = Object.entries<Prop>({ ...props, lang: language }).map(htmlAttribute);
  return [
    '<script type="module" src="/lights/lights.js"></script>',
    `<${tag}`,
    ...attributes.map((attribute) => `  ${attribute}`),
    `></${tag}>`,
    '',
  ].join('\n');
}
