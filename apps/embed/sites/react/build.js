import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

await build();
await build({ build: { ssr: 'server.jsx', outDir: 'server' } });

const { html } = await import('./server/server.js');
const shell = readFileSync('dist/index.html', 'utf8');
writeFileSync(
  'dist/server.html',
  shell.replace('</main>', () => `${html}</main>`),
);
// A tag in the page makes its definition wait.
writeFileSync(
  'dist/beside.html',
  shell.replace('</main>', '</main><lights-puzzle></lights-puzzle>'),
);
