// Installs the packages into sites outside the checkout, as a stranger would, and serves those.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { exampleIn } from '../../build/examples';
import { PAGES_PORT, serveTags } from './tagsSite';

export const checkout = join(import.meta.dirname, '../..');
export const PORTS = {
  tarballs: 4611,
  git: 4612,
  next: 4613,
  tags: PAGES_PORT,
  vue: 4616,
  react: 4617,
  tailwind: 4620,
  leaderboard: 4631,
};

const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
const { version, devDependencies } = JSON.parse(
  readFileSync(join(checkout, 'package.json'), 'utf8'),
) as {
  version: string;
  devDependencies: Record<string, string>;
};
export const pinned = (...names: string[]): string[] =>
  names.map((name) => `${name}@${devDependencies[name]}`);

export const inSites = (...path: string[]): string =>
  join(process.env.LIGHTS_SITES as string, ...path);
export const tarball = (name: string): string => inSites(`lights-${name}-${version}.tgz`);

export async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause: error });
  }
}

export async function makeSite(
  name: string,
  template: string,
  packages: string[],
  ...build: string[]
): Promise<void> {
  const folder = inSites(name);
  if (existsSync(folder)) return;
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  cpSync(join(import.meta.dirname, 'sites', template), folder, { recursive: true });
  if (template === 'vite') {
    // Each page of that site chooses its own stylesheet.
    const sliding = exampleIn('adding-a-game.md').replace(/^import '.*css';$/m, '');
    writeFileSync(join(folder, 'sliding.tsx'), sliding);
  }
  if (template === 'tailwind')
    writeFileSync(join(folder, 'example.tsx'), exampleIn('own-markup.md'));
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', ...packages);
  const [command, ...args] = build;
  if (command) await run(folder, command, ...args);
}

async function pack(): Promise<void> {
  if (existsSync(tarball('element'))) return;
  const packages = join(checkout, 'packages');
  // Packing one builds all three.
  rmSync(join(packages, 'react/dist'), { recursive: true, force: true });
  await run(join(packages, 'react'), 'npm', 'pack', '--pack-destination', inSites());
  const others = ['core', 'element'].map((name) => join(packages, name));
  await run(inSites(), 'npm', 'pack', '--ignore-scripts', ...others);
}

async function makeSitesFromTarballs(vite: string[]): Promise<void> {
  await pack();
  const [core, react, element] = ['core', 'react', 'element'].map(tarball);
  const react19 = pinned('react', 'react-dom');
  const forDocs = ['@reduxjs/toolkit@2', 'express@5', 'cookie-session@2'];
  const types = pinned('typescript', '@types/react', '@types/react-dom');
  const vue = [element, 'vue@3.5', '@vitejs/plugin-vue@6', ...pinned('vite', 'typescript')];
  await makeSite(
    'tarballs',
    'vite',
    [core, react, element, ...react19, ...vite, ...types, ...forDocs],
    'node',
    'build.js',
  );
  await makeSite('vue', 'vue', vue, 'node', 'build.js');
  await makeSite('react', 'react', [element, ...react19, ...pinned('vite')], 'node', 'build.js');
  const tailwind = [react, ...react19, ...vite, ...pinned('tailwindcss', '@tailwindcss/vite')];
  await makeSite('tailwind', 'tailwind', tailwind, 'npx', 'vite', 'build');
  await makeSite('next', 'next', [react, 'next@16', ...react19], 'npx', 'next', 'build');
}

async function serve(name: keyof typeof PORTS, ...args: string[]): Promise<ChildProcess> {
  const server = spawn(process.execPath, [...args, '--port', `${PORTS[name]}`], {
    cwd: inSites(name),
    env,
  });
  for (let tries = 0; tries < 300; tries++) {
    if (await fetch(`http://localhost:${PORTS[name]}`).catch(() => undefined)) return server;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  server.kill();
  throw new Error(`The site "${name}" did not start`);
}

/** Where `LIGHTS_SITES` names a folder, the sites stay in it, and those that are there are used again. */
export default async function install(): Promise<() => void> {
  const isKept = !!process.env.LIGHTS_SITES;
  process.env.LIGHTS_SITES ??= mkdtempSync(join(tmpdir(), 'lights-sites-'));
  const vite = pinned('vite', '@vitejs/plugin-react');
  const fromGit = [
    `@lights/react@git+${pathToFileURL(checkout)}`,
    'react@18.3.1',
    'react-dom@18.3.1',
  ];
  await Promise.all([
    makeSitesFromTarballs(vite),
    makeSite('git', 'vite', [...fromGit, ...vite], 'node', 'build.js'),
  ]);

  const preview = ['node_modules/vite/bin/vite.js', 'preview'];
  const servers = [
    await serve('tarballs', ...preview),
    await serve('git', ...preview),
    await serve('vue', ...preview),
    await serve('react', ...preview),
    await serve('tailwind', ...preview),
    await serve('next', 'node_modules/next/dist/bin/next', 'start', '-H', 'localhost'),
  ];
  const tags = serveTags(inSites('git/node_modules/@lights/react/packages/element/dist'));
  return () => {
    for (const server of servers) server.kill();
    for (const server of tags) server.close().closeAllConnections();
    if (!isKept) rmSync(inSites(), { recursive: true, force: true });
  };
}
