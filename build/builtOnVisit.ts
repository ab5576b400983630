import { spawn, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Plugin } from 'vite';

const page = (text: string, head = ''): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="dark light">
<meta name="viewport" content="width=device-width">${head}<title>Lights</title>
<p role="status" style="margin: 20vh 1rem; font: 1.125rem system-ui; text-align: center">${text}</p>`;

/**
 * Lets the dev server answer for `dist/FOLDER`, which the script `build:FOLDER` writes. The first
 * visit runs that script, so the server starts no later for it.
 */
export function builtOnVisit(folder: string, name: string): Plugin {
  return {
    name: `lights:${folder}`,
    configureServer({ config, middlewares, httpServer }) {
      const serve = sirv(join(config.root, 'dist', folder), { dev: true });
      let build: ChildProcess | undefined;
      httpServer?.on('close', () => build?.kill());

      middlewares.use(`/${folder}`, (request, response) => {
        if (request.originalUrl === `/${folder}`) {
          return response.writeHead(302, { location: `${folder}/` }).end();
        }
        build ??= spawn(`npm run build:${folder}`, {
          cwd: join(import.meta.dirname, '..'),
          // The dev server has set it to "development".
          env: { ...process.env, NODE_ENV: undefined },
          shell: true,
          stdio: ['ignore', 'inherit', 'inherit'],
        });
        if (build.exitCode === 0) return serve(request, response);

        const headers = { 'content-type': 'text/html', 'cache-control': 'no-store' };
        if (build.exitCode === null && build.signalCode === null) {
          const text = `Building ${name}. It opens here in a minute or so.`;
          const refresh = '<meta http-equiv="refresh" content="2">';
          return response.writeHead(202, headers).end(page(text, refresh));
        }
        build = undefined;
        const text = `The build of ${name} failed: the terminal says why. Reload to try again.`;
        return response.writeHead(500, headers).end(page(text));
      });
    },
  };
}
