// Writes the API reference, from the doc comments, into the folder that is its argument.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application, Comment, Converter, ReflectionKind, TSConfigReader } from 'typedoc';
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

/** A tag's attributes are not in its source: the build reads them from the component's props. */
function attributeTable(tag: string, props: readonly DescribedProp[]): string {
  const rows = props
    .filter((prop) => hasAttribute(prop.name, prop))
    .map((prop) => [
      `\`${attributeOf(prop.name)}\``,
      `\`${typeOf(prop)}\``,
      `${prop.description}${prop.defaultText ? ` Default: ${prop.defaultText}.` : ''}`,
    ]);
  const table = [['Attribute', 'Takes', 'Meaning'], ['---', '---', '---'], ...rows].map((cells) =>
    cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | '),
  );
  const lead = `\`<${tag}>\`. Lists and objects are JSON. Each attribute is a property too, in camel case.`;
  return [lead, '', ...table].join('\n');
}

const app = await Application.bootstrap(
  {
    name: 'Lights API',
    entryPoints: Object.keys(MODULES),
    readme: 'build/reference.md',
    navigationLinks: { Demo: '../index.html' },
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

for (const [kind, props] of Object.entries(readProps())) {
  const tag = TAGS[kind as Kind];
  const type = project.getChildByName(['@lights/element', elementName(tag)]);
  if (!type) throw new Error(`The reference has no type for <${tag}>`);
  type.comment = new Comment([{ kind: 'text', text: attributeTable(tag, props) }]);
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
