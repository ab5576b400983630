import { useEffect, useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { useStable } from '../base/useStable';
import { PICTURE } from './styles';
import type { Scene } from './types';

/** Gives nothing where there is no address, or its picture did not load. */
export type DrawPicture = (
  address: string | null | undefined,
  style?: CSSProperties,
) => ReactElement | undefined;

export function usePictures({ cells }: Scene): DrawPicture {
  const [broken, setBroken] = useState<readonly string[]>([]);
  const addresses = useStable([...new Set(cells.flatMap((cell) => cell?.images ?? []))]);
  const fetched = useRef<HTMLImageElement[]>([]);

  // Every state's picture is fetched and held, so that a press shows no gap.
  useEffect(() => {
    fetched.current = addresses.flatMap((src) => (src ? Object.assign(new Image(), { src }) : []));
  }, [addresses]);

  return (address, style) =>
    address && !broken.includes(address) ? (
      <img
        src={address}
        alt=""
        style={{ ...PICTURE, ...style }}
        onError={() => setBroken((known) => [...known, address])}
      />
    ) : undefined;
}
