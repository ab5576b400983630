// Reads the doc comments and the Markdown pages with TypeDoc.
import {
  Application,
  Converter,
  ReflectionKind,
  TSConfigReader,
  type ProjectReflection,
} from 'typedoc';
import { core } from '../../../build/exports.ts';
import { addAttributes } from './attributes.ts';
import { addEnglish } from './labels.ts';

/** The name that a site imports each source file by. */
const MODULES: Record<string, string> = {
  'packages/react/src/index.ts': '@lights/react',
  'packages/element/src/types.ts': '@lights/element',
  ...Object.fromEntries(
    Object.entries(core)
      .filter(([path]) => path !== './internal')
      .map(([path, file]) => [`packages/core/src/${file}.ts`, `@lights/core${path.slice(1)}`]),
  ),
};

const PAGES = ['*.md', '.ci/*.md', 'docs/*.md', 'apps/*/*.md', 'packages/*/src/**/README.md'];

export async function readProject(): Promise<{ app: Application; project: ProjectReflection }> {
  const app = await Application.bootstrapWithPlugins(
    {
      name: 'Lights',
      entryPoints: Object.keys(MODULES),
      // Gives a page to each type that a public one names, so that no reader needs a `.d.ts` file.
      plugin: [import.meta.resolve('typedoc-plugin-missing-exports')],
      readme: 'none',
      projectDocuments: PAGES,
      router: 'guide',
      theme: 'guide',
      lightHighlightTheme: 'github-light-high-contrast',
      darkHighlightTheme: 'github-dark-high-contrast',
      highlightLanguages: 'ts tsx js jsx json html xml css sh vue'.split(' '),
      markdownItOptions: { linkify: false },
      // The browser wraps a type to the screen.
      typePrintWidth: 10_000,
      includeHierarchySummary: false,
      // Hides what a `div` takes.
      excludeExternals: true,
      disableSources: true,
      // `npm run typecheck` does that.
      skipErrorChecking: true,
      sortEntryPoints: false,
      // A default is as often a phrase as a value.
      jsDocCompatibility: { defaultTag: false },
      sort: ['source-order'],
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
  addAttributes(project);
  addEnglish(project);
  return { app, project };
}
