import type { JSX } from 'preact';
import type { SpeciesInfo } from 'tallgrass';
import { useDex } from '../state/dex.js';
import { buildOf, type Build } from './build.js';
import { typeArt } from './type-art.js';

const GROUND = 61;
const INK = '#1d1a24';
const MOUTHS = ['M-3 0q3 3 6 0', 'M-4 0q2 2.5 4 0 2 2.5 4 0', 'M-2.5 1h5', 'M-3 1.5q4 1 6.5-2'];

const mixed = (colour: string, other: string, percent: number): string =>
  `color-mix(in oklab, ${colour}, ${other} ${percent}%)`;

function Face({ build: { scowl, quirk, width } }: { build: Build }): JSX.Element {
  const apart = width * (0.3 + 0.12 * quirk);
  return (
    <g transform="translate(2 -3)" stroke={INK} stroke-width="1.6">
      {[-1, 1].map((side) => (
        <g transform={`translate(${side * apart} 0)`}>
          <ellipse rx="2.4" ry={3.3 - scowl} fill={INK} stroke="none" />
          <circle cx="0.8" cy="-1" r="0.9" fill="#fff" stroke="none" />
          {scowl > 0.15 && <path d={`M${3 * side} -5.5L${-2.5 * side} ${3.2 * scowl - 5.5}`} />}
        </g>
      ))}
      <path transform="translate(0 4.5)" d={MOUTHS[Math.floor(quirk * 97) % MOUTHS.length]} fill="none" />
    </g>
  );
}

/** The first type gives the body and crest; the second, the belly and tail. */
function Creature({ species }: { species: SpeciesInfo }): JSX.Element {
  const build = buildOf(species);
  const { width, height } = build;
  const [first, second] = species.types.map(typeArt);
  const paint = (colour: string): Record<string, string> => ({ fill: colour, stroke: mixed(colour, INK, 48) });
  return (
    <svg
      class="emblem"
      viewBox="0 0 64 64"
      stroke-width="1.5"
      stroke-linejoin="round"
      stroke-linecap="round"
      aria-hidden="true"
    >
      <g transform={`translate(34 ${GROUND}) skewX(${-build.lean}) translate(0 ${-height - 1})`}>
        {second && (
          <path
            d={second.crest}
            transform={`translate(${1 - width} 5) rotate(-62) scale(0.72)`}
            style={paint(second.colour)}
          />
        )}
        <path
          d={first.crest}
          transform={`translate(0 ${-height}) scale(${build.crest})`}
          style={paint(mixed(first.colour, INK, 12))}
        />
        <path d={build.outline} style={paint(first.colour)} />
        <ellipse
          cx="2"
          cy={height * 0.66}
          rx={width * 0.55}
          ry={height * 0.27}
          style={{ fill: mixed((second ?? first).colour, '#fff', second ? 15 : 45) }}
        />
        {[-1, 1].map((side) => (
          <ellipse
            cx={side * width * 0.55}
            cy={height - 0.5}
            rx="4.5"
            ry="2.5"
            style={paint(mixed(first.colour, INK, 12))}
          />
        ))}
        <Face build={build} />
      </g>
    </svg>
  );
}

/** A Pokémon's picture. It is decoration: the name always goes with it. */
export function Emblem({ species: id }: { species: string }): JSX.Element {
  const species = useDex().species.find(id);
  if (!species) return <span class="emblem" />;
  return species.image ? <img class="emblem" src={species.image} alt="" /> : <Creature species={species} />;
}
