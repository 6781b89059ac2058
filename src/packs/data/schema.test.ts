import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { format, resolveConfig } from 'prettier';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { CHART_FILE, FILES } from './schema.js';

const FILE = fileURLToPath(new URL('../../../schema/pack.schema.json', import.meta.url));

// After a change to the format, `npx vitest run src/packs/data --update` writes the file again.
test('the published JSON Schema is the one that packs are checked against', async () => {
  const pack = v.pipe(v.union([FILES[3], FILES[1], CHART_FILE]), v.title('Tallgrass data pack'));
  const schema = toJsonSchema(pack, {
    ignoreActions: ['readonly'],
    // The converter counts a tuple's optional entries as required.
    overrideSchema: ({ valibotSchema: { type, items }, jsonSchema }) =>
      type === 'strict_tuple'
        ? { ...jsonSchema, minItems: items.filter((item) => item.type !== 'optional').length }
        : undefined,
  });
  const text = JSON.stringify(schema, (key, value) => (key === 'description' && value === '' ? undefined : value));
  await expect(await format(text, { ...(await resolveConfig(FILE)), filepath: FILE })).toMatchFileSnapshot(FILE);
});
