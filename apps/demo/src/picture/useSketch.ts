import type { PictureKind, PictureOptions } from '@lights/core/picture';
import { useEffect, useState } from 'react';
import { readInWorker } from './readInWorker';
import { blankSketch, sketchOf, usualPlace, type Place, type Sketch } from './sketch';

const MAX_UNDO = 200;

/** What the player has said of the board. The reader finds out the rest. */
export type Hints = Partial<Place> & Pick<PictureOptions, 'states'>;

interface Step {
  readonly hints: Hints;
  readonly sketch: Sketch;
}

interface Request {
  readonly hints: Hints;
  /** The place on show, to fall back on. */
  readonly place?: Place;
}

export interface Sketching {
  /** There is none until the first reading ends. */
  readonly sketch: Sketch | undefined;
  /** The sketch's, or the one that is being read. */
  readonly place: Place | undefined;
  readonly isReading: boolean;
  readonly edit: (sketch: Sketch) => void;
  /** Drops the reading, and leaves the picture as a backdrop. */
  readonly clear: () => void;
  readonly reread: (hints: Hints) => void;
  readonly undo: (() => void) | undefined;
}

async function read(
  picture: HTMLCanvasElement,
  kind: PictureKind,
  { hints, place }: Request,
  signal: AbortSignal,
): Promise<Sketch> {
  const tries = [{ kind, ...hints }, ...(place ? [{ kind, ...hints, ...place }] : [])];
  const blank = (why: Sketch['unread']): Sketch =>
    blankSketch(kind, place ?? usualPlace(kind, picture), why);
  return readInWorker(picture, tries, signal).then(
    (reading) => (reading ? sketchOf(reading) : blank('no-board')),
    () => blank('failed'),
  );
}

/** Reads the picture, and again at each hint. Readings and corrections are undone alike. */
export function useSketch(picture: HTMLCanvasElement, kind: PictureKind): Sketching {
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const [request, setRequest] = useState<Request | undefined>({ hints: {} });
  const step = steps.at(0);
  const place = request?.place ?? step?.sketch;

  useEffect(() => {
    if (!request) return;
    const work = new AbortController();
    read(picture, kind, request, work.signal).then((sketch) => {
      if (work.signal.aborted) return;
      setSteps((earlier) => [{ hints: request.hints, sketch }, ...earlier.slice(0, MAX_UNDO)]);
      setRequest(undefined);
    });
    return () => work.abort();
  }, [picture, kind, request]);

  function reread(change: Hints): void {
    if (!place) return;
    const { rows, cols, corners } = { ...place, ...change };
    // The size that is on show stands once the player has set a part of it.
    const size = change.rows || change.cols ? { rows, cols } : {};
    const hints = { ...(request ?? step)?.hints, ...change, ...size, corners };
    setRequest({ hints, place: { rows, cols, corners } });
  }

  function edit(sketch: Sketch): void {
    setSteps([{ hints: (request ?? step)?.hints ?? {}, sketch }, ...steps.slice(0, MAX_UNDO)]);
    setRequest(undefined);
  }

  function clear(): void {
    if (place) edit({ ...blankSketch(kind, place, 'by-hand'), states: step?.sketch.states ?? 2 });
  }

  function undo(): void {
    if (request) setRequest(undefined);
    else setSteps(steps.slice(1));
  }

  return {
    sketch: step?.sketch,
    place,
    isReading: !!request,
    edit,
    clear,
    reread,
    undo: steps.length > (request ? 0 : 1) ? undo : undefined,
  };
}
