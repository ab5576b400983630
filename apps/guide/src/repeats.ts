// Many types share a member, such as `onWin`. Search should find it once.
import {
  Comment,
  ReflectionKind,
  type DeclarationReflection,
  type ProjectReflection,
} from 'typedoc';
import { commentOf, isPublic } from './names.ts';

const sizeOf = ({ parent }: DeclarationReflection): number =>
  (parent as DeclarationReflection).children?.length ?? 0;

/** The members that say the same as one of a smaller type, which is the one that they come from. */
export function repeatedMembers(project: ProjectReflection): Set<DeclarationReflection> {
  const members = project.getReflectionsByKind(ReflectionKind.Property) as DeclarationReflection[];
  const seen = new Set<string>();
  return new Set(
    members
      .filter((member) => isPublic(member) && member.parent?.parent?.kindOf(ReflectionKind.Module))
      .sort((a, b) => sizeOf(a) - sizeOf(b))
      .filter((member) => {
        const key = `${member.name} ${Comment.combineDisplayParts(commentOf(member)?.summary)}`;
        const isRepeated = seen.has(key);
        seen.add(key);
        return isRepeated;
      }),
  );
}
