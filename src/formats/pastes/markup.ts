// What chat, mail and forums put around a paste.

/** Colour codes copied from a terminal, and whatever else cannot be seen. */
const UNSEEN = /\p{Cc}\[[\d;]*m|[\p{Cc}\u200b\p{Bidi_Control}]/gu;
const FORUM_TAG = /\[\/?(?:code|quote|spoiler|hide|b|i)(?:=[^\]]*)?\]/gi;
/** The word after a fence names a language only if it stands alone. Anything else there is the paste's first line. */
const FENCE = /^`+(?:(?:te?xt|plain(?:text)?|ya?ml|ini|md|markdown|diff|showdown|pokemon|pokepaste)$)?|`{1,4}$/gi;
/** A quoted move or field. A heading does not tell, since a nickname may start with the sign too. */
const QUOTED_BODY = /^>[> ]*(?:-|\w+:|\w+ nature$)/i;

/** Single spaces, and nothing unseen. */
export function tidy(line: string): string {
  return line.replace(/\s+/g, ' ').replace(UNSEEN, '').trim().normalize();
}

/** Tidy lines without quoting signs, code fences, forum tags and Markdown's bold and escapes. */
export function withoutMarkup(lines: readonly string[]): string[] {
  const quoting = lines.some((line) => QUOTED_BODY.test(line)) ? /^>[> ]*/ : /^(?:>+(?: |$))+/;
  return lines.map((line) =>
    line
      .replace(quoting, '')
      .replace(FORUM_TAG, '')
      .replace(FENCE, '')
      .replace(/^\*\*([^*]+)\*\*(?! ?\([^()]{2})/, '$1')
      .replace(/^\\-/, '-')
      .trim(),
  );
}

/** JSON without the comment lines, quoting signs and code fence around it. */
export function bareJson(text: string): string {
  const bare = text.replace(/^[ \t\uFEFF>]*(?:(?:#|\/\/).*|```(?:json\w?|js)?)|^>+/gm, '').trimEnd();
  return bare.endsWith('```') ? bare.slice(0, -3) : bare;
}
