// A label's English text and placeholders are values, which TypeDoc does not read.
import { Comment, type DeclarationReflection, type ProjectReflection } from 'typedoc';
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

export function addEnglish(project: ProjectReflection): void {
  for (const kind of Object.keys(TAGS)) {
    const labels = { ...LABEL_SETS.common, ...LABEL_SETS.daily, ...LABEL_SETS[kind] };
    const name = `${kind[0].toUpperCase()}${kind.slice(1)}Labels`;
    const page = project.getChildByName(['@lights/react', name]) as DeclarationReflection;
    for (const member of page.children ?? []) {
      member.comment ??= new Comment();
      member.comment.summary.push({ kind: 'text', text: aboutLabel(labels[member.name]) });
    }
  }
}
