// Draws a creature from its types and its base stats, so that a new species needs no picture.

/** Each type's color, and the shape that it adds behind the body. */
// prettier-ignore
const TYPES = {
  grass: ['#7cc36a', 'M50 44C34 34 36 14 44 4c8 10 10 24 6 40M50 44c2-16 12-26 26-26-2 14-10 24-26 26'],
  fire: ['#f7914d', 'M32 50C22 34 40 28 36 12c8 4 10 10 12 14 4-6 6-14 4-24 18 14 24 32 16 48z'],
  water: ['#5eb1e8', 'M34 48C20 46 14 34 16 22c14 2 24 10 26 22M66 48c14-2 20-14 18-26-14 2-24 10-26 22'],
  salt: ['#f3e3ea', 'M26 54l-6-24 18 12 2-26 12 20 12-22 2 28 16-10-8 24z'],
  rock: ['#b3a08a', 'M6 88l2-24 14-8 10 32zM94 88l-2-24-14-8-10 32z'],
  ground: ['#b98b5a', 'M4 92c0-16 18-20 46-20s46 4 46 20z'],
  flying: ['#b9c6f2', 'M28 72C10 72 2 58 2 42c12 4 24 10 30 18M72 72c18 0 26-14 26-30-12 4-24 10-30 18'],
  bug: ['#b8cc52', 'M42 44L28 20l-6-2 4-6 8 6 14 24M58 44l14-24 6-2-4-6-8 6-14 24'],
  poison: ['#b07ad1', 'M72 80l26-22-12 30zM28 80L2 58l12 30z'],
  electric: ['#f5d447', 'M44 44l4-16H36L58 2l-4 18h12L54 44z'],
  ice: ['#aeeaf0', 'M38 46l-4-24 10 12 6-28 6 28 10-12-4 24z'],
  ghost: ['#8f7fd0', 'M14 94V62a36 36 0 0 1 72 0v32l-12-8-12 8-12-8-12 8-12-8z'],
  normal: ['#e6d9bf', 'M46 42C40 32 42 24 48 20c0 8 8 6 12 4 0 8-2 14-6 18z'],
};

export const colorOf = (type) => (TYPES[type] ?? TYPES.normal)[0];

export function portrait({ types, baseStats }) {
  const width = 16 + baseStats.hp / 5;
  const features = types
    .map((type) => TYPES[type] ?? TYPES.normal)
    .map(([color, path]) => `<path d="${path}" fill="${color}"/>`);
  const brows = baseStats.atk >= 80 ? '<path d="M35 54l10 4M65 54l-10 4"/>' : '';
  const holder = document.createElement('span');
  holder.className = 'portrait';
  holder.innerHTML = `<svg viewBox="0 0 100 100" aria-hidden="true" stroke="#22303a" stroke-width="2.2"
      stroke-linejoin="round" stroke-linecap="round" fill="none">
    ${features.reverse().join('')}
    <path d="M34 84v8h10v-8M56 84v8h10v-8" fill="${colorOf(types[0])}"/>
    <ellipse cx="50" cy="64" rx="${width}" ry="24" fill="${colorOf(types[0])}"/>
    <ellipse cx="50" cy="76" rx="${width / 2}" ry="9" fill="#fff6" stroke="none"/>
    <path d="M41 61v3M59 61v3" stroke-width="5"/><path d="M45 70q5 4 10 0"/>${brows}
  </svg>`;
  return holder;
}
