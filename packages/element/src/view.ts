import type { Part } from '@lights/core/internal';
import type { Locale } from '@lights/react';
import { loadPart, partOf } from '../../react/src/base/part';
import { partsOfGames } from '../../react/src/game/parts';
import { DETAILS } from './events';
import {
  mount,
  showMessage,
  type AnySession,
  type GameModule,
  type Message,
  type Mount,
  type Props,
} from './mount';
import { attributeOf, checkProp, type Prop } from './props';
import { HOST_CSS, setStyles, withThemeOnHost } from './styles';
import { inherited, languageOf, type Locales, type Strings } from './surroundings';
import type { Kind } from './tags';

export interface Tag {
  readonly name: string;
  readonly kind: Kind;
  readonly locales: Locales;
  readonly props: Readonly<Record<string, Prop>>;
  readonly load: () => Promise<GameModule>;
}

const missingParts = ({ Game }: GameModule, props: Props): Part[] =>
  partsOfGames
    .get(Game)?.(props)
    .filter((part) => !part.module) ?? [];

/** Fetches the code and the language that an element needs, side by side. Its props may change meanwhile. */
export async function fetchFor(element: Element, tag: Tag, props: () => Props): Promise<void> {
  const { load } = languageOf(element, tag.locales);
  const code = loadPart(tag.load).then((game) =>
    Promise.all(missingParts(game, props()).map((part) => part.load())),
  );
  const fetches = [code, load && loadPart(load)];
  // Where only the game fails, its language comes in time to say so.
  await Promise.allSettled(fetches);
  await Promise.all(fetches);
}

/** Says that a part did not load: in the site's words, or the language's if that has come. */
function describeFailure(element: Element, tag: Tag, props: Props, error: Error): Message {
  const { load } = languageOf(element, tag.locales);
  const locale = (props.locale as Locale | undefined) ?? (load && partOf(load).module?.default);
  const textOf = (name: string): string | undefined =>
    [props.labels, locale?.common]
      .map((section) => (section as Props | undefined)?.[name])
      .find((text) => typeof text === 'string');
  const text = textOf('loadFailed') ?? error.message;
  return { text, lang: locale?.lang, retryLabel: textOf('retry') };
}

/** The named theme that a tag's game has, where it is not the stylesheet's first. */
function themeOf(element: Element, { kind }: Tag, { theme }: Props): string | undefined {
  if (typeof theme === 'string') return theme;
  return inherited(element, 'data-lights-theme') || (kind === 'tiles' ? 'slate' : undefined);
}

export interface View {
  readonly session: () => AnySession | undefined;
  readonly show: (props: Props) => void;
  /** Lets go of the page, and keeps the game for the next `show`. */
  readonly hide: () => void;
}

/** All that is in a tag's shadow root. It calls `refresh` when it can show more than it does. */
export function createView(host: HTMLElement, tag: Tag, refresh: () => void): View {
  const root = host.attachShadow({ mode: 'open' });
  const [stage, notice] = [document.createElement('div'), document.createElement('div')];
  // A tag's own content shows until the game does.
  const placeholder = document.createElement('slot');
  stage.dataset.inTag = '';
  root.append(placeholder, stage, notice);
  const callbacks = Object.keys(DETAILS).filter((name) => name in tag.props);

  let mounted: Mount | undefined;
  let locale: object | undefined;
  /** The last session on show, and the props that opened it. */
  let last: { readonly key: string; readonly session: AnySession | undefined } | undefined;
  /** True where that session is one that an earlier mount opened. */
  let isHandedOver = false;

  function hide(): void {
    mounted?.remove();
    mounted = undefined;
  }

  function refuse(failed: Mount | undefined, { message }: Error): void {
    if (failed !== mounted) return;
    hide();
    const named = message.replace(/^\w+/, (word) => (word in tag.props ? attributeOf(word) : word));
    showMessage(notice, { text: `<${tag.name}>: ${named}` });
  }

  function play(game: GameModule, props: Props): void {
    const opening = [...(game.playable.rules.optionNames ?? []), 'storageKey', 'code', 'ranked'];
    const key = JSON.stringify(opening.map((name) => props[name]));
    // A daily opens the session of its day, from the save.
    const isOwn = !props.session && !props.value && !props.daily;
    isHandedOver = isOwn && last?.key === key && (isHandedOver || !mounted);
    // A tree cannot be taken down from within its own render.
    const current: Mount = (mounted ??= mount(game, stage, host, callbacks, (error) =>
      queueMicrotask(() => refuse(current, error)),
    ));
    const before = current.session();
    current.update(isHandedOver ? { ...props, session: last?.session } : props);
    const session = current.session();
    if (session && session !== before) last = { key: isOwn ? key : '', session };
  }

  function show(props: Props): void {
    const game = partOf(tag.load).module;
    const theme = themeOf(host, tag, props);
    setStyles(root, HOST_CSS + withThemeOnHost(game?.css ?? '', theme));
    const { lang, load } = languageOf(host, tag.locales);
    const strings: Partial<Strings> | undefined = load ? partOf(load).module : {};
    const isComplete = game && !missingParts(game, props).length;
    if (!isComplete || !strings) {
      fetchFor(host, tag, () => props).then(refresh, (error: Error) =>
        showMessage(notice, describeFailure(host, tag, props, error), refresh),
      );
    }
    // Nothing shows before its language has come; a game on show keeps the old one until then.
    if (!isComplete || (!strings && !mounted)) return showMessage(notice);
    if (strings) locale = { ...strings.default, lang };
    placeholder.remove();
    if (theme) stage.dataset.lightsTheme = theme;
    else delete stage.dataset.lightsTheme;
    try {
      for (const [name, value] of Object.entries(props)) checkProp(name, tag.props[name], value);
      showMessage(notice);
      play(game, { locale, ...props });
    } catch (error) {
      refuse(mounted, error as Error);
    }
  }

  return { session: () => mounted?.session() ?? last?.session, show, hide };
}
