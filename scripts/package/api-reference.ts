// The public API as Markdown, written by TypeDoc from the doc comments.
import { readFileSync } from 'node:fs';
import { Application, Converter, ReflectionKind, type Context, type TypeDocOptions } from 'typedoc';
import type { PluginOptions } from 'typedoc-plugin-markdown';

const { exports: entryMap } = JSON.parse(readFileSync('package.json', 'utf8'));
/** Each entry point's source, and the name that it is imported by. */
const ENTRIES = new Map(
  Object.entries<{ types?: string }>(entryMap).flatMap(([path, { types }]) =>
    types ? [[types.replace(/^\.\/dist(.*)\.d\.ts$/, 'src$1.ts'), path.replace('.', 'tallgrass')] as const] : [],
  ),
);

const OPTIONS: TypeDocOptions & Partial<PluginOptions> = {
  name: 'API reference',
  entryPoints: [...ENTRIES.keys()],
  tsconfig: 'tsconfig.build.json',
  plugin: ['typedoc-plugin-markdown'],
  skipErrorChecking: true,
  logLevel: 'Warn',
  readme: 'none',
  disableSources: true,
  excludeInternal: true,
  excludeExternals: true,
  excludeProtected: true,
  sortEntryPoints: false,
  sort: ['source-order'],
  validation: { notExported: true, invalidLink: true },
  router: 'module',
  entryFileName: 'api',
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  propertyMembersFormat: 'table',
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true, hideSources: true },
};

function nameModules({ project }: Context): void {
  const names = [...ENTRIES.values()];
  project.getChildrenByKind(ReflectionKind.Module).forEach((module, index) => (module.name = names[index]));
}

/** Writes a page for each entry point. A public signature that uses a type which is not exported is an error. */
export async function writeApiReference(folder: string): Promise<void> {
  const app = await Application.bootstrapWithPlugins({ ...OPTIONS, out: folder });
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, nameModules);
  const project = await app.convert();
  if (project) app.validate(project);
  if (project) await app.generateOutputs(project);
  if (app.logger.hasErrors() || app.logger.hasWarnings()) throw new Error('TypeDoc found the faults above.');
}
