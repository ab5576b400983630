import type { Page } from '@playwright/test';

export interface Drawing {
  readonly cols: number;
  readonly pitch: number;
  /** In degrees, about the picture's middle. */
  readonly turn?: number;
  /** For each cell, its colour and what is written on it. */
  readonly cells: readonly { fill: string; text?: string; ink?: string }[];
}

export const MARGIN = 60;

/** A board of plain tiles on a white page, as a PNG. */
export async function draw(page: Page, drawing: Drawing): Promise<Buffer> {
  const address = await page.evaluate(
    ([{ cols, pitch, cells, turn = 0 }, margin]) => {
      const canvas = document.createElement('canvas');
      canvas.width = cols * pitch + 2 * margin;
      canvas.height = (cells.length / cols) * pitch + 2 * margin;
      const paint = canvas.getContext('2d')!;
      paint.fillStyle = 'white';
      paint.fillRect(0, 0, canvas.width, canvas.height);
      const [midX, midY] = [canvas.width / 2, canvas.height / 2];
      paint.setTransform(
        new DOMMatrix().translate(midX, midY).rotate(turn).translate(-midX, -midY),
      );
      paint.font = `bold ${pitch * 0.7}px sans-serif`;
      paint.textAlign = 'center';
      cells.forEach(({ fill, text = '', ink = 'black' }, cell) => {
        const [x, y] = [margin + (cell % cols) * pitch, margin + Math.floor(cell / cols) * pitch];
        paint.fillStyle = fill;
        paint.fillRect(x + 1, y + 1, pitch - 2, pitch - 2);
        paint.fillStyle = ink;
        paint.fillText(text, x + pitch / 2, y + pitch * 0.75);
      });
      return canvas.toDataURL();
    },
    [drawing, MARGIN] as const,
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

/** Pastes through the real clipboard, by keys. */
export async function pastePicture(page: Page, png: Buffer): Promise<void> {
  await page.evaluate(
    async (bytes) => {
      const blob = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': blob })]);
    },
    [...png],
  );
  await page.keyboard.press('ControlOrMeta+V');
}

export async function dropFile(page: Page, content: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'dropped'));
      return transfer;
    },
    [...content],
  );
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer });
}
