import { atom } from 'nanostores';
import { useEffect } from 'react';

const offered = atom<{ readonly file: Blob } | undefined>(undefined);

/** Hands a file to the page's reader. */
export const offer = (file: Blob): void => offered.set({ file });

function pictureAmong(transfer: DataTransfer | null): File | undefined {
  const files = Array.from(transfer?.files ?? []);
  return files.find(({ type }) => type.startsWith('image/')) ?? files[0];
}

function onPaste(event: ClipboardEvent): void {
  const { clipboardData, target } = event;
  const file = pictureAmong(clipboardData);
  // A spreadsheet copies its cells both as text and as a picture.
  const isTyping = target instanceof HTMLTextAreaElement && clipboardData?.getData('text/plain');
  if (!file || isTyping) return;
  event.preventDefault();
  offer(file);
}

function onDragOver(event: DragEvent): void {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
}

function onDrop(event: DragEvent): void {
  const file = pictureAmong(event.dataTransfer);
  if (!file) return;
  event.preventDefault();
  offer(file);
}

/** Hears of each file that is picked, or pasted or dropped anywhere. Keep `onFile` the same. */
export function useOffers(onFile: (file: Blob) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('paste', onPaste, { signal });
    addEventListener('dragover', onDragOver, { signal });
    addEventListener('drop', onDrop, { signal });
    const stop = offered.listen((news) => news && onFile(news.file));
    return () => {
      listening.abort();
      stop();
      offered.set(undefined);
    };
  }, [onFile]);
}
