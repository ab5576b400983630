import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { outsideFile } from '../measure';

/** M4RI's median time for any solution of a `plus` board of each size, if it can be built here. */
export function timeM4ri(sizes: readonly number[]): Map<number, number> | undefined {
  const source = outsideFile('peers/m4ri_solve.c');
  if (!source) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'lights-m4ri-'));
  const program = join(folder, 'm4ri_solve');
  try {
    if (spawnSync('gcc', ['-O2', source, '-o', program, '-lm4ri', '-lm']).status !== 0) {
      console.log('\nSkipped: the comparison with M4RI needs gcc and libm4ri-dev');
      return undefined;
    }
    return new Map(
      sizes.map((size) => {
        const run = spawnSync(program, [`${size}`, size < 100 ? '101' : '7'], { encoding: 'utf8' });
        if (run.status !== 0) throw new Error(`M4RI failed at ${size}×${size}: ${run.stderr}`);
        return [size, (JSON.parse(run.stdout) as { solve_ms: number }).solve_ms];
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
