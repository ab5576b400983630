// Reads each component's props from its types, so that a new prop is an attribute at once.
import ts from 'typescript';
import type { Prop, ValueKind } from '../packages/element/src/props.ts';
import { TAGS, type Kind } from '../packages/element/src/tags.ts';

export interface DescribedProp extends Prop {
  readonly name: string;
  readonly description: string;
  /** Its type and its `@default`, as a reader would see them in the source. */
  readonly typeText: string;
  readonly defaultText: string | undefined;
  /** The only strings that its list holds, where there is such a list. */
  readonly listWords: readonly string[] | undefined;
}

export type PropsByGame = Record<Kind, DescribedProp[]>;

const KINDS: ValueKind[] = ['string', 'number', 'boolean', 'list', 'object', 'function'];

export function readProps(): PropsByGame {
  const kinds = Object.keys(TAGS);
  const files = kinds.map((kind) => `packages/element/src/games/${kind}.ts`);
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram(files, { ...options, lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'] });
  const checker = program.getTypeChecker();

  function kindOf(type: ts.Type): ValueKind {
    if (type.flags & ts.TypeFlags.StringLike) return 'string';
    if (type.flags & ts.TypeFlags.NumberLike) return 'number';
    if (type.flags & ts.TypeFlags.BooleanLike) return 'boolean';
    if (type.getCallSignatures().length) return 'function';
    return type.getNumberIndexType() ? 'list' : 'object';
  }

  const choicesOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

  function wordsOf(type: ts.Type): string[] | undefined {
    const strings = choicesOf(type).filter((choice) => kindOf(choice) === 'string');
    const isListed = strings.length > 0 && strings.every((each) => each.isStringLiteral());
    return isListed ? strings.map((each) => (each as ts.StringLiteralType).value) : undefined;
  }

  // Written out, the labels of a game fill a page.
  const shortText = (type: ts.Type): string =>
    checker.typeToString(type).replace(/^Labels<.*/, 'Labels');

  function describe(prop: ts.Symbol): DescribedProp {
    const type = checker.getTypeOfSymbol(prop).getNonNullableType();
    const choices = choicesOf(type);
    const item = type.getNumberIndexType();
    const listWords = item && wordsOf(item);
    const fallback = prop.getJsDocTags(checker).find(({ name }) => name === 'default');
    return {
      name: prop.name,
      description: ts.displayPartsToString(prop.getDocumentationComment(checker)),
      kinds: KINDS.filter((kind) => choices.some((choice) => kindOf(choice) === kind)),
      words: wordsOf(type),
      listWords,
      typeText: listWords ? `('${listWords.join("' | '")}')[]` : shortText(type),
      defaultText: fallback && ts.displayPartsToString(fallback.text),
    };
  }

  // A tag has a `div`'s attributes of its own, and its `session` in place of `controllerRef`.
  const isOwn = ({ name, declarations = [] }: ts.Symbol): boolean =>
    name !== 'controllerRef' &&
    declarations.some((each) => !program.isSourceFileFromExternalLibrary(each.getSourceFile()));

  function propsIn(file: string): DescribedProp[] {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile);
    const game = checker.tryGetMemberInModuleExports('Game', module as ts.Symbol) as ts.Symbol;
    const [props] = checker.getTypeOfSymbol(game).getCallSignatures()[0].parameters;
    return checker.getTypeOfSymbol(props).getProperties().filter(isOwn).map(describe);
  }

  return Object.fromEntries(kinds.map((kind, at) => [kind, propsIn(files[at])])) as PropsByGame;
}
