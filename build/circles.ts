// Fails where files, or the folders that they are in, import each other in a circle.
import { parseCircular, parseDependencyTree, type Dependency, type DependencyTree } from 'dpdm';

const SOURCES = '{packages,apps}/*/src/**/*.{ts,tsx}';
/** Tests and stories may use any layer. */
const isScaffolding = (file: string): boolean => /\.test\.|\/(testing|stories)\//.test(file);

/** The folder under a package's `src` that a file is in. A file at the top stands for itself. */
const folderOf = (file: string): string | undefined =>
  isScaffolding(file) ? undefined : /^packages\/\w+\/src\/[^/]+/.exec(file)?.[0];

function byFolder(files: DependencyTree): DependencyTree {
  const folders: Record<string, Dependency[]> = {};
  for (const [file, imports] of Object.entries(files)) {
    const from = folderOf(file);
    if (!from) continue;
    const own = (folders[from] ??= []);
    for (const each of imports ?? []) {
      const id = each.id && folderOf(each.id);
      if (id && id !== from && !own.some((known) => known.id === id)) own.push({ ...each, id });
    }
  }
  return folders;
}

const files = await parseDependencyTree(SOURCES, {});
const circles = [...parseCircular(files), ...parseCircular(byFolder(files))];
for (const circle of circles) console.error(`A circle of imports: ${circle.join(' → ')}`);
if (circles.length) process.exitCode = 1;
