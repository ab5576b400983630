import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const forbidImports = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

export default defineConfig(
  globalIgnores(['**/dist', '**/test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['{packages/react,apps}/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    ignores: ['**/*.{test,spec,stories}.*', '**/testing/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.*', '**/{testing,stories}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'TSPropertySignature[optional=true] > TSTypeAnnotation:not(:has(TSUndefinedKeyword, TSUnknownKeyword, Identifier[name="ReactNode"]))',
          message: 'Add `| undefined`, for sites with `exactOptionalPropertyTypes`.',
        },
      ],
    },
  },
  // The sites' own JavaScript runs in a browser or in Node, whose globals are not listed here.
  {
    files: ['apps/embed/sites/**/*.{js,jsx}'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  forbidImports(['packages/core/**'], ['react', '@lights/*'], 'The core stands alone.'),
  forbidImports(['apps/demo/**'], ['**/packages/**'], 'The demo uses public exports only.'),
);
