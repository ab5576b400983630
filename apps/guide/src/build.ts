// Writes the guide and the API reference, as one site, into the folder that is its argument.
import { resolve } from 'node:path';
import { close, createIndex } from 'pagefind';
import { writeAssets } from './assets.ts';
import { faultsOf } from './faults.ts';
import { readProject } from './project.ts';
import { GuideRouter } from './router.ts';
import { GuideTheme } from './theme.tsx';

async function writeSearchIndex(site: string): Promise<void> {
  const { index, errors } = await createIndex();
  if (index) {
    errors.push(...(await index.addDirectory({ path: site })).errors);
    errors.push(...(await index.writeFiles({ outputPath: `${site}/pagefind` })).errors);
  }
  await close();
  if (errors.length > 0) throw new Error(errors.join('\n'));
}

const site = resolve(process.argv[2]);
const { app, project } = await readProject();
app.renderer.defineRouter('guide', GuideRouter);
app.renderer.defineTheme('guide', GuideTheme);
app.validate(project);
for (const fault of faultsOf(project)) app.logger.warn(fault);
await app.generateDocs(project, site);
if (app.logger.hasErrors()) throw new Error('TypeDoc could not write the site');
await writeAssets(site);
await writeSearchIndex(site);
if (app.logger.hasWarnings()) process.exitCode = 1;
