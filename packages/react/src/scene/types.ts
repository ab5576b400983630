/**
 * A rectangle on a scene's backdrop. `x` and `y` count from the backdrop's top left corner, and all
 * four are in the units of the scene's `width` and `height`. For fingers, keep each side above a
 * twelfth of the scene's width.
 */
export type SceneBox = readonly [x: number, y: number, width: number, height: number];

/**
 * Where one of the puzzle's cells stands in a {@link Scene}, and how it looks. Its element has the
 * attribute `data-cell`, and fills the box. Where its press can be reversed, it has an arrow on
 * each side.
 */
export interface SceneCell {
  /** Its place on the backdrop, as `[x, y, width, height]`: see {@link SceneBox}. */
  readonly box: SceneBox | readonly number[];
  /**
   * A picture's address for each state, from state 0 up. The picture is shown whole within the box,
   * with no disc, digit, glow or mark of the goal over it. Where a state has none, or it does not
   * load, the usual lamp, dial or slider is drawn.
   */
  readonly images?: readonly (string | null | undefined)[] | undefined;
  /** What hints and screen readers call it, in the place of its row and column or its number. */
  readonly name?: string | undefined;
}

/**
 * Where one of the puzzle's `buttons` stands in a {@link Scene}, and how it looks. Its element has
 * the attribute `data-switch`, and fills the box. Where its press can be reversed, it has a small
 * second key in a corner.
 */
export interface SceneSwitch {
  /** Its place on the backdrop, as `[x, y, width, height]`: see {@link SceneBox}. */
  readonly box: SceneBox | readonly number[];
  /** Its picture's address. Without one, or where it does not load, a key shows the switch's name. */
  readonly image?: string | undefined;
  /** What hints and screen readers call it, in the place of "Switch 1" and so on. */
  readonly name?: string | undefined;
}

/**
 * Puts the toggle puzzle's cells and switches on a picture of your own, the backdrop. It is the
 * `scene` prop of {@link TogglePuzzle}. All of its words are plain text. A scene that does not fit
 * its puzzle, or has an unknown field, throws `invalid-option`, and the message names the field.
 *
 * The scene scales as a whole. The game's width follows from the scene's shape, up to 47 times the
 * token `--lights-size`; `--lights-width` sets another.
 *
 * The arrow keys go through the cells by the puzzle's rows and columns, wherever their boxes are,
 * and Tab goes through the switches. Focus is a white ring and a hint a yellow one, each between
 * black lines, so that they show on any picture.
 *
 * The code for scenes loads only where a game has one. A server sends the backdrop and the pictures
 * in their places with no `style` attribute, so a strict Content-Security-Policy need only allow
 * the pictures in `img-src`.
 */
export interface Scene {
  /**
   * The backdrop's address. The picture is stretched to `width` and `height`. Without one, the
   * backdrop has the board's colour.
   */
  readonly image?: string | undefined;
  /** The backdrop's width, in units of your choice, such as its pixels. Every box uses them too. */
  readonly width: number;
  /** The backdrop's height, in the same units as `width`. */
  readonly height: number;
  /** One entry for each of the puzzle's cells, row by row. That of a hole may be `null`. */
  readonly cells: readonly (SceneCell | null)[];
  /**
   * One entry for each of the puzzle's `buttons`, in their order. Without this list, the usual keys
   * stand under the scene.
   */
  readonly switches?: readonly SceneSwitch[] | undefined;
  /** What screen readers call the board as a whole. */
  readonly name?: string | undefined;
  /** What screen readers call each state, from state 0 up, such as "facing the door". */
  readonly stateNames?: readonly (string | null | undefined)[] | undefined;
  /**
   * The words that tell the player the goal, in the place of the usual ones. A cell with a picture
   * has no mark for its goal. So if the goal is a given board, say here what it is, or draw it on
   * the backdrop.
   */
  readonly goal?: string | undefined;
  /**
   * The words that a win shows, in the place of the usual ones. They are no secret, since a player
   * can read them in the page's source.
   */
  readonly won?: string | undefined;
}
