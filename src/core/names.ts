/** A name as Showdown spells its id: `Mr. Mime` is `mrmime`, `Nidoran♀` is `nidoranf`, `Poké Ball` is `pokeball`. */
export function toId(name: string): string {
  if (/^[a-z0-9]*$/.test(name)) return name;
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('♀', 'f')
    .replaceAll('♂', 'm')
    .replace(/[^a-z0-9]/g, '');
}

/** Edits between two ids, where swapping two neighbours is one edit. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1])
        row[j] = Math.min(row[j], twoBack[j - 2] + 1);
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length];
}

/** The candidate that `typed` most likely meant, if any is close enough to offer. */
export function suggest(typed: string, candidates: Iterable<string>): string | undefined {
  const wanted = toId(typed);
  let best: string | undefined;
  let fewestEdits = Math.floor((wanted.length + 1) / 3) + 1;
  for (const candidate of candidates) {
    const id = toId(candidate);
    const isCutShort = wanted.length >= 4 && id.length > wanted.length && id.startsWith(wanted);
    if (!isCutShort && Math.abs(id.length - wanted.length) >= fewestEdits) continue;
    const edits = isCutShort ? 1 : editDistance(wanted, id);
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}
