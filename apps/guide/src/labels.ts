// A label's English text and placeholders are values, which TypeDoc does not read.
import {
  Comment,
  ReferenceType,
  ReflectionKind,
  type DeclarationReflection,
  type ProjectReflection,
} from 'typedoc';
import { offeredBy } from '../../../build/placeholders.ts';
import { TAGS } from '../../../packages/element/src/tags.ts';
import { isPhrase, type LabelSet } from '../../../packages/react/src/labels/phrase.ts';
import { LABEL_SETS } from '../../../packages/react/src/locales/sets.ts';

function aboutLabel(label: LabelSet[string]): string {
  const english = JSON.stringify(isPhrase(label) ? label.english : label, null, 1);
  const names = isPhrase(label) ? offeredBy(label).map((name) => `\`{${name}}\``) : [];
  const placeholders = names.length > 0 ? `Placeholders: ${names.join(', ')}.` : '';
  return `\n\nIn English: \`${english.replace(/\n */g, ' ')}\`\n\n${placeholders}`;
}

/** TypeScript spells out every label in the type of a `labels` prop, so this names their page. */
function linkProps(game: string, page: DeclarationReflection): void {
  const { project } = page;
  const props = project.getReflectionsByKind(ReflectionKind.Property) as DeclarationReflection[];
  for (const prop of props) {
    if (prop.name === 'labels' && prop.flags.isOptional && prop.parent?.name.includes(game)) {
      prop.type = ReferenceType.createResolvedReference(page.name, page, project);
    }
  }
}

export function addEnglish(project: ProjectReflection): void {
  for (const kind of Object.keys(TAGS)) {
    const labels = { ...LABEL_SETS.common, ...LABEL_SETS.daily, ...LABEL_SETS[kind] };
    const game = kind[0].toUpperCase() + kind.slice(1);
    const page = project.getChildByName([
      '@lights/react',
      `${game}Labels`,
    ]) as DeclarationReflection;
    linkProps(game, page);
    for (const member of page.children ?? []) {
      member.comment ??= new Comment();
      member.comment.summary.push({ kind: 'text', text: aboutLabel(labels[member.name]) });
    }
  }
}
