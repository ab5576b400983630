// What editors know of the tags: their types, and a custom elements manifest.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { DETAILS, eventOf } from '../packages/element/src/events.ts';
import { attributeOf, hasAttribute, type ValueKind } from '../packages/element/src/props.ts';
import { TAGS, type Kind } from '../packages/element/src/tags.ts';
import type { DescribedProp, PropsByGame } from './props.ts';

const TYPES: Record<ValueKind, string> = {
  string: 'string',
  number: 'number',
  boolean: 'boolean',
  list: 'readonly unknown[]',
  object: 'object',
  function: '((...args: never[]) => unknown)',
};

export const typeOf = ({ kinds, words }: DescribedProp): string =>
  kinds
    .flatMap((kind) =>
      kind === 'string' && words ? words.map((word) => `'${word}'`) : TYPES[kind],
    )
    .join(' | ');

export const elementName = (tagName: string): string =>
  `${tagName.replace(/(?:^|-)(\w)/g, (_, first: string) => first.toUpperCase())}Element`;

/** `types.ts` with the props filled in, for a folder that has the core's types in `core/`. */
export function typesOf(games: PropsByGame): string {
  const members = Object.entries(games).map(([kind, props]) => {
    const lines = props.map(
      (prop) =>
        `${prop.description && `/** ${prop.description} */\n`}${prop.name}?: ${typeOf(prop)} | undefined;\n`,
    );
    return `  ${kind}: {\n${lines.join('')}  };\n`;
  });
  const source = readFileSync('packages/element/src/types.ts', 'utf8')
    .replace(/'@lights\/core(.*)'/g, "'./core$1/index.js'")
    .replace(
      /import .* from 'lights:props';/,
      () => `interface PlainProps {\n${members.join('')}}`,
    );
  return ts.transpileDeclaration(source, {}).outputText;
}

export function manifestOf(games: PropsByGame): object {
  const declarations = Object.entries(games).map(([kind, props]) => {
    const tagName = TAGS[kind as Kind];
    const about = (prop: DescribedProp): object => ({
      description: prop.description,
      type: { text: typeOf(prop) },
    });
    return {
      kind: 'class',
      customElement: true,
      name: elementName(tagName),
      tagName,
      members: props.map((prop) => ({ kind: 'field', name: prop.name, ...about(prop) })),
      attributes: props
        .filter((prop) => hasAttribute(prop.name, prop))
        .map((prop) => ({ name: attributeOf(prop.name), fieldName: prop.name, ...about(prop) })),
      events: props
        .filter(({ name }) => name in DETAILS)
        .map(({ name }) => ({ name: eventOf(name), type: { text: 'CustomEvent' } })),
      slots: [{ name: '', description: 'Shown until the game has loaded.' }],
      cssParts: [
        { name: 'game', description: "The game's root." },
        { name: 'cell', description: 'Each cell or die. It is also `cell-0` and so on.' },
        { name: 'switch', description: 'Each switch. It is also `switch-0` and so on.' },
        { name: 'state-0', description: 'A cell in state 0, and so on for each `data-state`.' },
        { name: 'hint', description: 'The cell or switch that a hint points to.' },
        { name: 'message', description: 'What shows in place of a game that cannot.' },
      ],
    };
  });
  const exports = declarations.map(({ name, tagName }) => ({
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name },
  }));
  return {
    schemaVersion: '1.0.0',
    modules: [{ kind: 'javascript-module', path: 'dist/lights.js', declarations, exports }],
  };
}
