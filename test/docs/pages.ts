// The manual's pages, and the code in them.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export const PAGES = globSync(['*.md', '{docs,examples,infra}/**/*.md'], { cwd: ROOT, exclude: ['**/node_modules'] });

export const textOf = (path: string) => readFileSync(join(ROOT, path), 'utf8');

/** `name` is what a block's opening comment holds: a file's name, or `from PATH`. */
export function blocksOf(page: string) {
  return Array.from(textOf(page).matchAll(/^```(\w*)\n(.*?)^```$/gms), ([, language, code]) => ({
    language,
    code,
    name: code.match(/^\/\/ ((?:from )?\S+)\n/)?.[1],
  }));
}
