// Installs the packages into sites outside the checkout, as a stranger would, and serves those.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const checkout = join(import.meta.dirname, '../..');
export const PORTS = { tarballs: 4611, git: 4612, next: 4613 };

const { devDependencies } = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8')) as {
  devDependencies: Record<string, string>;
};
const pinned = (...names: string[]): string[] =>
  names.map((name) => `${name}@${devDependencies[name]}`);

export function run(cwd: string, command: string, ...args: string[]): string {
  try {
    const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
    return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause: error });
  }
}

function makeSite(folder: string, template: string, packages: string[]): string {
  cpSync(join(import.meta.dirname, 'sites', template), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  run(folder, 'npm', 'install', '--prefer-offline', ...packages);
  return folder;
}

async function serve(cwd: string, port: number, ...args: string[]): Promise<ChildProcess> {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  const server = spawn(process.execPath, [...args, '--port', `${port}`], { cwd, env });
  for (let tries = 0; tries < 300; tries++) {
    if (await fetch(`http://localhost:${port}`).catch(() => undefined)) return server;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  server.kill();
  throw new Error(`The site in ${cwd} did not start`);
}

export default async function install(): Promise<() => void> {
  const home = (process.env.LIGHTS_SITES = mkdtempSync(join(tmpdir(), 'lights-sites-')));
  run(checkout, 'npx', 'tsdown');
  const [core, react] = ['core', 'react'].map((name) => {
    const packed = run(join(checkout, 'packages', name), 'npm', 'pack', '--pack-destination', home);
    return join(home, packed.trim());
  });
  const react19 = pinned('react', 'react-dom');
  const vite = pinned('vite', '@vitejs/plugin-react');
  const types = pinned('typescript', '@types/react', '@types/react-dom', '@reduxjs/toolkit');

  const tarballs = makeSite(join(home, 'tarballs'), 'vite', [
    core,
    react,
    ...react19,
    ...vite,
    ...types,
  ]);
  const git = makeSite(join(home, 'git'), 'vite', [
    `@lights/react@git+${pathToFileURL(checkout)}`,
    'react@18.3.1',
    'react-dom@18.3.1',
    ...vite,
  ]);
  const next = makeSite(join(home, 'next'), 'next', [react, 'next@16', ...react19]);
  for (const site of [tarballs, git]) run(site, process.execPath, 'build.js');
  run(next, 'npx', 'next', 'build');

  const preview = ['node_modules/vite/bin/vite.js', 'preview'];
  const servers = [
    await serve(tarballs, PORTS.tarballs, ...preview),
    await serve(git, PORTS.git, ...preview),
    await serve(next, PORTS.next, 'node_modules/next/dist/bin/next', 'start', '-H', 'localhost'),
  ];
  return () => {
    for (const server of servers) server.kill();
    rmSync(home, { recursive: true, force: true });
  };
}
