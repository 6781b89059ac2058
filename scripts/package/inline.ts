// V8 inlines a few hundred bytes into each function and then stops, which leaves a turn with hundreds of small calls.
// Closure Compiler inlines them ahead of time. It takes a script, so a chunk goes to it as one function of its imports.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
// @ts-expect-error: the package has no types.
import { getNativeImagePath } from 'google-closure-compiler/lib/utils.js';
import MagicString from 'magic-string';
import type { Plugin } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';
import { truncateOffsets } from './truncate-offsets.js';

const FLAGS = [
  '--compilation_level=SIMPLE',
  '--language_in=ECMASCRIPT_NEXT',
  '--language_out=ECMASCRIPT_NEXT',
  '--formatting=PRETTY_PRINT',
  '--renaming=false',
  '--rewrite_polyfills=false',
  '--warning_level=QUIET',
];

/** What goes before the script, and after it, to make it a module again. */
type Frame = readonly [head: string, tail: string];

/** Which of a chunk's functions to inline. Closure Compiler skips one with a default or a destructured parameter. */
export interface Inlining {
  /** The chunk. */
  readonly name: string;
  /** Those of up to this many characters. */
  readonly longest: number;
  /** The exceptions, by name. */
  readonly always: readonly string[];
  readonly never: readonly string[];
}

function toScript(
  code: string,
  { name: chunk, longest, always, never }: Inlining,
): { script: MagicString; frame: Frame } {
  const script = new MagicString(code);
  const source = ({ start, end }: { start: number; end: number }): string => code.slice(start, end);
  const missing = new Set([...always, ...never]);
  const imports: string[] = [];
  const parameters: string[] = [];
  const exported: (readonly [local: string, name: string])[] = [];
  const program = parseAst(code);
  truncateOffsets(program, script);
  for (const statement of program.body) {
    if (statement.type === 'ImportDeclaration') {
      imports.push(`${source(statement)}\n`);
      parameters.push(...statement.specifiers.map(({ local }) => local.name));
      script.remove(statement.start, statement.end);
    } else if (statement.type === 'ExportNamedDeclaration') {
      exported.push(...statement.specifiers.map(({ local, exported: name }) => [source(local), source(name)] as const));
      script.remove(statement.start, statement.end);
    } else if (statement.type === 'FunctionDeclaration' && statement.body && statement.id) {
      const [{ name }, body] = [statement.id, source(statement.body)];
      const isShort = body.length <= longest && !body.includes('=>');
      missing.delete(name);
      if (never.includes(name)) script.prependRight(statement.start, '/** @noinline */ ');
      else if (isShort || always.includes(name)) script.prependRight(statement.start, '/** @encourageInlining */ ');
    }
  }
  if (missing.size > 0) throw new Error(`${chunk} has no function ${[...missing].join(', ')}.`);
  const locals = exported.map(([local]) => local).join(', ');
  script.prepend(`var chunk$ = function (${parameters.join(', ')}) {\n`).append(`\nreturn [${locals}];\n};\n`);
  const names = exported.map(([, name]) => `${name}$`).join(', ');
  const exports = exported.map(([, name]) => `${name}$ as ${name}`).join(', ');
  const tail = `\nconst [${names}] = chunk$(${parameters.join(', ')});\nexport { ${exports} };\n`;
  return { script, frame: [imports.join(''), tail] };
}

async function compile(compiler: string, script: string): Promise<{ code: string; map: string }> {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-'));
  try {
    writeFileSync(join(folder, 'in.js'), script);
    const files = ['--js=in.js', '--js_output_file=out.js', '--create_source_map=out.map'];
    await promisify(execFile)(compiler, [...FLAGS, ...files], { cwd: folder });
    return { code: readFileSync(join(folder, 'out.js'), 'utf8'), map: readFileSync(join(folder, 'out.map'), 'utf8') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each step is a plugin, so that it has its own source map. */
export function inlineChunks(chunks: readonly Inlining[]): Plugin[] {
  const compiler: string | undefined = getNativeImagePath();
  if (compiler === undefined) {
    console.warn('Closure Compiler has no build for this computer, so the engine will be about a tenth slower.');
    return [];
  }
  const frames = new Map<string, Frame>();
  const mapped = (edited: MagicString): { code: string; map: string } => ({
    code: edited.toString(),
    map: edited.generateMap({ hires: 'boundary' }).toString(),
  });
  return [
    {
      name: 'to-script',
      renderChunk(code, { name }) {
        const inlining = chunks.find((chunk) => chunk.name === name);
        if (inlining === undefined) return null;
        const { script, frame } = toScript(code, inlining);
        frames.set(name, frame);
        return mapped(script);
      },
    },
    { name: 'closure-compiler', renderChunk: (code, { name }) => (frames.has(name) ? compile(compiler, code) : null) },
    {
      name: 'to-module',
      renderChunk(code, { name }) {
        const frame = frames.get(name);
        return frame ? mapped(new MagicString(code).prepend(frame[0]).append(frame[1])) : null;
      },
    },
  ];
}
