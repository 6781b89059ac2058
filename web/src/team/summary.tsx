import type { JSX } from 'preact';
import type { PokemonSet } from 'tallgrass';
import { Emblem } from '../emblem/emblem.js';
import { MoveChip } from '../emblem/type-chip.js';
import { useDex } from '../state/dex.js';
import { levelOf, nameIn, nameOf } from '../words.js';
import { StatusChip } from './condition.js';

/** An emblem, a name and a line of particulars. */
export function Identity({ set }: { set: PokemonSet }): JSX.Element {
  const dex = useDex();
  const [name, species] = [nameOf(set, dex), nameIn(dex.species, set.species)];
  const types = dex.species.find(set.species)?.types.map((type) => nameIn(dex.types, type));
  const facts = [`Lv ${levelOf(set)}`, name === species ? types?.join('/') : species];
  // A save is often made away from a Pokémon Center, and the odds count every missing point.
  const { hp = 0, stats: { hp: maxHp } = {} } = set;
  const isHurt = hp > 0 && hp < (maxHp ?? Infinity);
  return (
    <span class="row grow">
      <Emblem species={set.species} />
      <span class="grow identity-text">
        <span class="row tight">
          <strong class="clip">{name}</strong>
          <StatusChip hp={set.hp} status={set.status} />
        </span>
        <span class="tiny muted">{facts.filter(Boolean).join(' · ')}</span>
        {isHurt && <strong class="tiny warn">{maxHp ? `${hp}/${maxHp}` : hp} HP</strong>}
      </span>
    </span>
  );
}

/** Its moves and what it holds, and for an opponent, the ability that a player could not otherwise look up. */
export function Kit({
  set: { moves, item, ability },
  showsAbility,
}: {
  set: PokemonSet;
  showsAbility?: boolean;
}): JSX.Element {
  const { items, abilities } = useDex();
  return (
    <span class="row tight wrap">
      {moves.map((move) => (
        <MoveChip move={move} />
      ))}
      {showsAbility && ability && <span class="chip outlined">{nameIn(abilities, ability)}</span>}
      {item && <span class="chip outlined">Holds {nameIn(items, item)}</span>}
    </span>
  );
}

/** A party as a row of emblems, with its names for those who cannot see them. */
export function Lineup({ party }: { party: readonly PokemonSet[] }): JSX.Element {
  const dex = useDex();
  const names = party.map((set) => `${nameOf(set, dex)} ${levelOf(set)}`).join(', ');
  return (
    <span class="lineup" role="img" aria-label={names} title={names}>
      {party.map(({ species }) => (
        <Emblem species={species} />
      ))}
    </span>
  );
}
