import type { Scene } from '@lights/react';

/** The scene with another text in the place of each picture. */
export function mapPictures(scene: Scene, change: (picture: string) => string): Scene {
  const changeIn = <Owner extends { readonly image?: string | undefined }>(owner: Owner): Owner =>
    owner.image ? { ...owner, image: change(owner.image) } : owner;
  const { cells, switches } = scene;
  return {
    ...changeIn(scene),
    cells: cells.map((cell) =>
      cell?.images ? { ...cell, images: cell.images.map((each) => each && change(each)) } : cell,
    ),
    ...(switches && { switches: switches.map(changeIn) }),
  };
}

/** Each of the scene's pictures, once. */
export function picturesIn(scene: Scene): string[] {
  const pictures = new Set<string>();
  mapPictures(scene, (picture) => {
    pictures.add(picture);
    return picture;
  });
  return [...pictures];
}
