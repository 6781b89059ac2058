// V8 tests each sum for overflow unless it is truncated. No offset into the state can overflow, and a turn adds thousands.
import type MagicString from 'magic-string';
import type { parseAst } from 'rolldown/parseAst';
import { Visitor } from 'rolldown/utils';

/** Turns `s[a + b]` and `b.s[a + b]` into `s[a + b | 0]`. */
export function truncateOffsets(program: ReturnType<typeof parseAst>, code: MagicString): void {
  new Visitor({
    MemberExpression({ object, property }) {
      const array = object.type === 'MemberExpression' && !object.computed ? object.property : object;
      const isSum = property.type === 'BinaryExpression' && property.operator === '+';
      if (isSum && array.type === 'Identifier' && array.name === 's') code.appendLeft(property.end, ' | 0');
    },
  }).visit(program);
}
