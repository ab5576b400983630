import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

// React warns of hydration faults only in its development build.
process.env.NODE_ENV = 'development';
await build({ mode: 'development' });
await build({ mode: 'development', build: { ssr: 'server.jsx', outDir: 'server' } });

const shell = readFileSync('dist/index.html', 'utf8');
const { pages } = await import('./server/server.js');
for (const [name, html] of pages) {
  writeFileSync(
    `dist/${name}.html`,
    shell.replace('</main>', () => `${html}</main>`),
  );
}
