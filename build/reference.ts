// Writes the API reference, from the doc comments, into the folder that is its argument.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Application,
  Comment,
  Converter,
  ReferenceType,
  ReflectionKind,
  TSConfigReader,
  type DeclarationReflection,
} from 'typedoc';
import { attributeOf, hasAttribute } from '../packages/element/src/props.ts';
import { TAGS, type Kind } from '../packages/element/src/tags.ts';
import { elementName, typeOf } from './describe.ts';
import { core } from './exports.ts';
import { readProps, type DescribedProp } from './props.ts';

/** The name that a site imports each source file by. */
const MODULES: Record<string, string> = {
  'packages/react/src/index.ts': '@lights/react',
  'packages/element/src/types.ts': '@lights/element',
  ...Object.fromEntries(
    Object.entries(core).map(([path, file]) => [
      `packages/core/src/${file}.ts`,
      `@lights/core${path.slice(1)}`,
    ]),
  ),
};

/** Each game's component, and the type of its `labels`. */
const COMPONENTS: Record<Kind, readonly [component: string, labels: string]> = {
  toggle: ['TogglePuzzle', 'ToggleLabels'],
  mines: ['Minesweeper', 'MinesLabels'],
  chain: ['BigChain', 'ChainLabels'],
  dice: ['Dice', 'DiceLabels'],
  craps: ['Craps', 'CrapsLabels'],
  tiles: ['NumberTiles', 'TilesLabels'],
};

const row = (name: string, type: string, { description, defaultText }: DescribedProp): string =>
  [`**${name}**`, `${description}${defaultText ? ` Default: ${defaultText}.` : ''}<br>\`${type}\``]
    .map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' '))
    .join(' | ');

const table = (heading: string, rows: readonly string[]): string =>
  [`${heading} | Meaning and type`, '--- | ---', ...rows].join('\n');

const app = await Application.bootstrap(
  {
    name: 'Lights API',
    entryPoints: Object.keys(MODULES),
    readme: 'build/reference.md',
    navigationLinks: { Demo: '../index.html' },
    headings: { readme: false },
    navigation: { includeFolders: false },
    // Hides what a `div` takes.
    excludeExternals: true,
    disableSources: true,
    // `npm run typecheck` does that.
    skipErrorChecking: true,
    sort: ['kind', 'alphabetical'],
    validation: { notExported: false },
    logLevel: 'Warn',
  },
  [new TSConfigReader()],
);

app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  if (!reflection.kindOf(ReflectionKind.Module)) return;
  const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile();
  const entry = Object.entries(MODULES).find(([path]) => file?.fileName.endsWith(path));
  if (entry) reflection.name = entry[1];
});

const project = await app.convert();
if (!project) throw new Error('TypeDoc could not read the sources');

function find(...path: string[]): DeclarationReflection {
  const found = project?.getChildByName(path);
  if (!found?.isDeclaration()) throw new Error(`The reference lacks ${path.join(' ')}`);
  return found;
}

function append(page: DeclarationReflection, text: string): void {
  page.comment ??= new Comment();
  page.comment.summary.push({ kind: 'text', text: `\n\n${text}` });
}

// A component's and a tag's own page lists all that it takes, which its source spreads over types.
for (const [kind, props] of Object.entries(readProps())) {
  const [component, labels] = COMPONENTS[kind as Kind];
  const propRows = props.map((prop) => row(prop.name, prop.typeText, prop));
  append(find('@lights/react', component), table('Prop', propRows));

  const tag = TAGS[kind as Kind];
  const attributeRows = props
    .filter((prop) => hasAttribute(prop.name, prop))
    .map((prop) =>
      row(attributeOf(prop.name), prop.listWords ? prop.typeText : typeOf(prop), prop),
    );
  const lead = `\`<${tag}>\`. Lists and objects are JSON. Each attribute is a property too, in camel case.`;
  append(
    find('@lights/element', elementName(tag)),
    `${lead}\n\n${table('Attribute', attributeRows)}`,
  );

  find('@lights/react', `${component}Props`, 'labels').type = ReferenceType.createResolvedReference(
    labels,
    find('@lights/react', labels),
    project,
  );
}

const folder = process.argv[2];
app.validate(project);
await app.generateDocs(project, folder);
if (app.logger.hasErrors()) throw new Error('TypeDoc could not write the reference');

for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('.html')) continue;
  if (readFileSync(join(folder, file), 'utf8').includes(join(process.cwd(), 'packages'))) {
    throw new Error(`${file} names the folder that it was built in`);
  }
}
