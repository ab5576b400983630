import type { ProjectReflection } from 'typedoc';
import { commentOf, modulesOf, namesOf, sortOf, targetOf } from './names.ts';

/** Each public name needs a comment, and each component, hook, tag and `create` an example. */
export function faultsOf(project: ProjectReflection): string[] {
  const names = new Set(modulesOf(project).flatMap(namesOf).map(targetOf));
  return [...names].flatMap((name) => {
    const comment = commentOf(name);
    if (!comment?.summary.length) return `${name.getFullName()} has no comment`;
    const needsExample =
      name.name === 'create' || ['Component', 'Hook', 'Tag'].includes(sortOf(name));
    return needsExample && !comment.getTag('@example')
      ? `${name.getFullName()} has no example`
      : [];
  });
}
