// V8 reads JSON several times faster than the same data as code, and the generated tables are a third of what start-up reads.
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { Plugin } from 'rolldown';

export const tablesAsJson: Plugin = {
  name: 'tables-as-json',
  async load(id) {
    if (!id.endsWith('.generated.js')) return null;
    const tables: object = await import(pathToFileURL(id).href);
    const lines = Object.entries(tables).map(([name, table]) => {
      const json = JSON.stringify(table);
      if (!isDeepStrictEqual(JSON.parse(json), table)) throw new Error(`${name} in ${id} is not plain data.`);
      return `export const ${name} = /* @__PURE__ */ JSON.parse(${JSON.stringify(json)});\n`;
    });
    return { code: lines.join(''), map: { mappings: '' } };
  },
};
