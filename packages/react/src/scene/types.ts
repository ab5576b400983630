/** A place on the backdrop, from its top left corner, in the units of the scene's `width` and `height`. */
export type SceneBox = readonly [x: number, y: number, width: number, height: number];

/** One cell of a {@link Scene}. */
export interface SceneCell {
  /** `[x, y, width, height]`: see {@link SceneBox}. */
  readonly box: SceneBox | readonly number[];
  /** An address for each state. Where there is none, or it does not load, the face is drawn. */
  readonly images?: readonly (string | null | undefined)[] | undefined;
  /** What hints and screen readers call it. */
  readonly name?: string | undefined;
}

/** One switch of a {@link Scene}. */
export interface SceneSwitch {
  /** `[x, y, width, height]`: see {@link SceneBox}. */
  readonly box: SceneBox | readonly number[];
  /** Without it, or where it does not load, the switch is a key that shows its name. */
  readonly image?: string | undefined;
  /** What hints and screen readers call it. */
  readonly name?: string | undefined;
}

/** Cells and switches at boxes of your own on a backdrop, which scales as a whole. Its words are plain text. */
export interface Scene {
  /** The backdrop's address. It is stretched to `width` and `height`. */
  readonly image?: string | undefined;
  readonly width: number;
  readonly height: number;
  /** One for each of the puzzle's cells. A hole's may be `null`. */
  readonly cells: readonly (SceneCell | null)[];
  /** One for each of the puzzle's `buttons`. Without them, the usual keys stand under the scene. */
  readonly switches?: readonly SceneSwitch[] | undefined;
  /** What screen readers call the scene. */
  readonly name?: string | undefined;
  /** What each state is called, such as "facing the door". */
  readonly stateNames?: readonly (string | null | undefined)[] | undefined;
  /** Stands in the place of the usual words for the goal. */
  readonly goal?: string | undefined;
  /** Stands in the place of the usual words for the win. */
  readonly won?: string | undefined;
}
