import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

await build({ build: { rolldownOptions: { input: ['index.html', 'in-page.html'] } } });
await build({ build: { ssr: 'server.js', outDir: 'server' } });

const { html } = await import('./server/server.js');
const page = readFileSync('dist/index.html', 'utf8').replace('</main>', () => `${html}</main>`);
writeFileSync('dist/server.html', page);
