// What the site adds to the HTML that TypeDoc makes of Markdown.
import { ReflectionKind, type ProjectReflection, type Reflection } from 'typedoc';
import type { LiveExample } from './live.ts';
import { isPublic, modulesOf, namesOf, targetOf } from './names.ts';

/**
 * The names that can mean only one thing. `create` is in every engine, `markHelped` is a method too,
 * and a word in small letters may be any prop or value.
 */
export function linkableNames(project: ProjectReflection): Map<string, Reflection> {
  const modules = modulesOf(project);
  const names = modules.flatMap(namesOf);
  const members = project.getReflectionsByKind(ReflectionKind.SomeMember).filter(isPublic);
  const taken = new Set(members.map(({ name }) => name).filter((name) => /^[a-z]/.test(name)));
  const linkable = new Map<string, Reflection>(modules.map((module) => [module.name, module]));
  for (const each of names) {
    const { name } = each;
    const isShared = names.some(
      (other) => other.name === name && targetOf(other) !== targetOf(each),
    );
    if (/[A-Z]/.test(name) && !isShared && !taken.has(name)) linkable.set(name, targetOf(each));
  }
  return linkable;
}

const CODE_IN_TEXT =
  /<a\b.*?<\/a>|<pre\b.*?<\/pre>|<(h\d)\b.*?<\/\1>|<code>(?:&lt;)?([@\w/]+)(?:\(.*?\)|(?: \/)?&gt;)?<\/code>/gs;

/** Links `name`, `name()` and `<Name>` to their page, but not within a link, an example or a heading. */
export const withLinks = (html: string, urlOf: (name: string) => string | undefined): string =>
  html.replace(CODE_IN_TEXT, (whole, _, name?: string) => {
    const url = name && urlOf(name);
    return url ? `<a href="${url}">${whole}</a>` : whole;
  });

/** What may scroll sideways must take the focus, or a keyboard could not scroll it. */
export const withFocus = (html: string): string =>
  html
    .replace(/<pre><code/g, '$& tabindex="0"')
    .replace(/<table>.*?<\/table>/gs, '<div class="table" tabindex="0">$&</div>');

/** A heading's icon is a part of TypeDoc's own look. */
export const withoutIcons = (html: string): string =>
  html.replace(/<a [^>]*class="tsd-anchor-icon">.*?<\/a>/gs, '');

export function withLiveExamples(html: string, examples: (LiveExample | undefined)[]): string {
  // A page's picture shows its first example, and looks as if it could be played.
  const [first] = examples;
  const linked = first ? html.replace(/<img [^>]*>/, `<a href="#${first.id}">$&</a>`) : html;
  let at = 0;
  return linked.replace(/<pre><code[^>]* class="tsx?">.*?<\/pre>/gs, (code) => {
    const id = examples[at++]?.id;
    if (!id) return code;
    const caption = '<figcaption>This code, running</figcaption>';
    return `${code}<figure id="${id}" class="live" data-pagefind-ignore>${caption}<div data-example="${id}"></div></figure>`;
  });
}
