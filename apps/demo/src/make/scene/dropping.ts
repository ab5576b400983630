import type { DragEvent, HTMLAttributes } from 'react';

/** Handlers that take dropped files, in the order of their names, and show when some are held over. */
export function dropping(take: (files: File[]) => void): HTMLAttributes<HTMLElement> {
  function hold(event: DragEvent<HTMLElement>, isOver: boolean): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.toggleAttribute('data-dropping', isOver);
  }
  return {
    onDragOver: (event) => hold(event, true),
    onDragLeave: (event) => hold(event, false),
    onDrop(event) {
      hold(event, false);
      const files = [...event.dataTransfer.files].sort((one, other) =>
        one.name.localeCompare(other.name, 'en', { numeric: true }),
      );
      if (files.length) take(files);
    },
  };
}
