// Each type's colour and crest. A crest is drawn about the origin, which sits on the emblem's outline.
interface TypeArt {
  readonly colour: string;
  readonly crest: string;
}

const disc = (x: number, y: number, r: number): string => `M${x - r} ${y}a${r} ${r} 0 1 1 0 .01z`;

const ART = new Map<string, TypeArt>(
  Object.entries({
    normal: { colour: '#b8ab90', crest: disc(-11, 0, 6) + disc(11, 0, 6) },
    fire: { colour: '#f4793a', crest: 'M-8 5C-12-3-7-6-6-12c3 2 4 4 4 6 3-3 3-7 2-11C8-13 12-4 8 5z' },
    water: { colour: '#4d9bf0', crest: 'M-7 5C-10-4-3-8 0-16 3-8 10-4 7 5z' },
    grass: { colour: '#67bb55', crest: 'M0 3C-10 1-14-5-14-11-6-11-1-7 0-2 1-10 6-15 14-15 14-7 9 1 0 3z' },
    electric: { colour: '#f4c92f', crest: 'M-4 5-1-4h-6L4-17 2-8h7L2 5z' },
    ice: { colour: '#7fd6de', crest: 'M-9 6-14-7l8 3 1-5 5-7 5 7 1 5 8-3L9 6z' },
    fighting: {
      colour: '#d2584a',
      crest: 'M-10 5V-6a3.3 3.3 0 0 1 6.6 0v-3a3.4 3.4 0 0 1 6.8 0v3A3.3 3.3 0 0 1 10-6V5z',
    },
    poison: { colour: '#ae6bd0', crest: disc(-4, -1, 6) + disc(7, -7, 4) + disc(-1, -13, 2.5) },
    ground: { colour: '#d6a95a', crest: 'M-15 6c1-9 3-12 7-12 2 0 3 1 4 3 1-6 4-9 8-9 6 0 9 8 11 18z' },
    flying: { colour: '#9fb4f5', crest: 'M-7 5C-9-7 1-15 15-14c-1 3-4 5-7 6h6c-1 3-4 4-8 5l4 1C8 2 5 4 2 5z' },
    psychic: {
      colour: '#f573a2',
      crest: 'M0-17q1 6 7 7-6 1-7 8-1-7-7-8 6-1 7-7z' + disc(-12, -4, 2) + disc(12, -4, 2),
    },
    bug: {
      colour: '#a6bd3a',
      crest: 'M-6 5-10-8l2-1 5 14zM6 5 10-8 8-9 3 5z' + disc(-10, -11, 3.5) + disc(10, -11, 3.5),
    },
    rock: { colour: '#ab9260', crest: 'M-13 6l1-10 6-3 3 3 2-8 8-1 6 9V6z' },
    ghost: { colour: '#8672c4', crest: 'M-8 5C-9-8 0-16 11-13 4-11 3-6 7-5c2 0 3-1 4-2C12-1 9 3 8 5z' },
    dragon: { colour: '#6f74ee', crest: 'M-13 7c-5-7-4-15 0-21 0 7 3 12 8 16zM13 7c5-7 4-15 0-21 0 7-3 12-8 16z' },
    dark: { colour: '#84726f', crest: 'M-7-15A11 11 0 1 0 11-7 9 9 0 0 1-7-15z' },
    steel: { colour: '#9db0bf', crest: 'M-12 6v-9h5v-4l3-6h8l3 6v4h5v9z' },
  }),
);

const GEM = 'M0-15 7-5 0 5-7-5z';

/** A number from 0 to 1 that depends only on a name. */
export function whim(name: string): number {
  const hash = [...name].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return (hash >>> 0) / 2 ** 32;
}

/** A pack's own type gets a gem, and a hue that follows from its id. */
export function typeArt(type: string): TypeArt {
  return ART.get(type) ?? { colour: `oklch(0.72 0.14 ${Math.round(360 * whim(type))})`, crest: GEM };
}

/** A style that gives an element its type's colour as `--tint`. */
export function tinted(type: string): Record<'--tint', string> {
  return { '--tint': typeArt(type).colour };
}
