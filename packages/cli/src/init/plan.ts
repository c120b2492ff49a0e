// What `readback init` adds to a folder. It changes nothing that is there, but for npm's placeholder test script.
import { SetupError } from '@readback/core';

export interface Starter {
  config: string;
  test: string;
  zod: string;
  nodeTypes: string;
}

type Listing = Record<string, string>;

export interface Manifest {
  type?: string;
  scripts?: Listing;
  dependencies?: Listing;
  devDependencies?: Listing;
  [field: string]: unknown;
}

export interface Plan {
  /** Each is written unless it exists. */
  files: Record<string, string>;
  manifest: Manifest;
  /** The name of the script that runs the test. */
  script: string;
}

const PLACEHOLDER = 'echo "Error: no test specified" && exit 1';

const IGNORED = 'node_modules/\n.env\n.readback/\n';

const TSCONFIG = {
  compilerOptions: {
    strict: true,
    module: 'nodenext',
    target: 'esnext',
    types: ['node'],
    noEmit: true,
    allowImportingTsExtensions: true,
    erasableSyntaxOnly: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
  },
};

/** npm runs `posttest` and `pretest` around a project's own `test`. */
function scriptFor({ scripts = {} }: Manifest): string {
  if (scripts.test === undefined || scripts.test === PLACEHOLDER) return 'test';
  return ['posttest', 'pretest'].find((name) => scripts[name] === undefined) ?? 'test:readback';
}

/** `isNew` says that the folder has no code whose meaning a module type could change. */
export function planInit(before: Manifest, isNew: boolean, starter: Starter, readback: string): Plan {
  const zod = before.dependencies?.zod ?? before.devDependencies?.zod ?? '';
  if (/^[~^=]?[0-3]\b[\d.x]*$/.test(zod)) {
    throw new SetupError(
      `This project has zod ${zod} and Readback needs ${starter.zod}, so upgrade it. Nothing was written.`,
    );
  }
  const type = isNew ? (before.type ?? 'module') : before.type;
  const extension = type === 'module' ? 'ts' : 'mts';
  const script = scriptFor(before);
  // A project's own runner would take up a file named .test, and find none of its own tests there.
  const testFile = `readback.${script === 'test' ? 'test' : 'check'}.${extension}`;
  const configFile = `readback.config.${extension}`;
  const lacking = (wanted: Listing): Listing =>
    Object.fromEntries(
      Object.entries(wanted).filter(([name]) => !before.dependencies?.[name] && !before.devDependencies?.[name]),
    );
  const command = `node --test ${testFile}`;

  return {
    files: {
      [configFile]: starter.config,
      [testFile]: starter.test.replace('./readback.config.ts', `./${configFile}`),
      '.gitignore': IGNORED,
      ...(isNew && { 'tsconfig.json': `${JSON.stringify(TSCONFIG, null, 2)}\n` }),
    },
    manifest: {
      ...before,
      type,
      scripts: { ...before.scripts, [script]: (script !== 'test' && before.scripts?.[script]) || command },
      dependencies: { ...before.dependencies, ...lacking({ readback, zod: starter.zod }) },
      ...(isNew && {
        devDependencies: { ...before.devDependencies, ...lacking({ '@types/node': starter.nodeTypes }) },
      }),
    },
    script,
  };
}
