// The letters that Western cartridges allow in a name. Each run starts at its code; `_` is a code with no letter.
const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LOWER = UPPER.toLowerCase();

function decoder(terminator: number, runs: Record<number, string>): (bytes: Uint8Array) => string {
  const letters = new Map<number, string>();
  for (const [first, run] of Object.entries(runs)) {
    [...run].forEach((letter, i) => letter !== '_' && letters.set(Number(first) + i, letter));
  }
  return (bytes) => {
    const end = bytes.indexOf(terminator);
    const codes = [...(end < 0 ? bytes : bytes.subarray(0, end))];
    return codes.map((code) => letters.get(code) ?? '?').join('');
  };
}

export const gen1Text = decoder(0x50, {
  0x7f: ` ${UPPER}():;[]${LOWER}é`,
  0xc0: 'ÄÖÜäöü',
  0xe0: "'ᴾᴹ-__?!.",
  0xef: '♂¥×./,♀0123456789',
});

export const gen3Text = decoder(0xff, {
  0x00: ' ÀÁÂÇÈÉÊËÌ_ÎÏÒÓÔŒÙÚÛÑßàá_çèéêëì_îïòóôœùúûñºª_&+',
  0x51: '¿¡',
  0x5a: 'Í%()',
  0x68: 'â______í',
  0xa1: `0123456789!?.-·…“”‘’♂♀¥,×/${UPPER}${LOWER}▶:ÄÖÜäöü`,
});
