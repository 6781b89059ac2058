import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BattleSetup, PokemonSet } from 'tallgrass';
import { needsCrit, rankMoves, useText, type Duel, type MoveOdds } from 'tallgrass/analysis';
import { listed, percent, type Team } from 'tallgrass/formats';
import { calculationOf } from '../calculator/from-fight.js';
import { Emblem } from '../emblem/emblem.js';
import { goTo } from '../state/route.js';
import { useDex } from '../state/dex.js';
import { packs, packSpecs, RECORDS } from '../state/workspace.js';
import { Card, Scroller } from '../ui/card.js';
import { Select, type Option } from '../ui/choices.js';
import { Chip, Meter } from '../ui/marks.js';
import { Pending } from '../ui/pending.js';
import { useTask } from '../work/use-task.js';
import { levelOf, nameIn, nameOf } from '../words.js';

function BestMove({ verb, moves }: { verb: 'Deals' | 'Takes'; moves: readonly MoveOdds[] }): JSX.Element {
  const dex = useDex();
  const [odds] = rankMoves(moves);
  const isHarmless = odds.expectedDamage === 0;
  return (
    <span class="blow">
      <span>
        <span class="muted">{verb}</span> <strong>{isHarmless ? 'nothing' : useText(odds, 0)}</strong>
      </span>
      <span class="clip tiny muted">{isHarmless ? 'No attack works' : nameIn(dex.moves, odds.move)}</span>
      <Meter share={Math.min(1, odds.expectedDamage / odds.maxHp)} tone={verb === 'Deals' ? 'good' : 'bad'} />
    </span>
  );
}

function Danger({ moves }: { moves: readonly MoveOdds[] }): JSX.Element | null {
  const deadly = moves.filter(({ knockoutChance }) => knockoutChance > 0);
  if (deadly.length === 0) return null;
  const isCritOnly = deadly.every(needsCrit);
  const chance = percent(Math.max(...deadly.map(({ knockoutChance }) => knockoutChance)), 0);
  return (
    <Chip tone={isCritOnly ? 'warn' : 'bad'}>
      {isCritOnly ? 'Crit KO' : 'KO'} {chance}
    </Chip>
  );
}

function Cell({
  duel: {
    moves: [own, foe],
    firstChance,
  },
  onOpen,
}: {
  duel: Duel;
  onOpen: () => void;
}): JSX.Element {
  const order = firstChance === 1 ? 'Faster' : firstChance === 0 ? 'Slower' : `First ${percent(firstChance, 0)}`;
  return (
    <button type="button" class="tile duel" onClick={onOpen}>
      <BestMove verb="Deals" moves={own} />
      <BestMove verb="Takes" moves={foe} />
      <span class="row tight wrap">
        <Chip tone={firstChance === 1 ? 'good' : undefined}>{order}</Chip>
        <Danger moves={foe} />
      </span>
    </button>
  );
}

function Heading({ set }: { set: PokemonSet }): JSX.Element {
  return (
    <span class="duellist">
      <Emblem species={set.species} />
      <span class="clip">{nameOf(set, useDex())}</span>
      <span class="tiny muted">Lv {levelOf(set)}</span>
    </span>
  );
}

/** It takes a setup and a foe for each fight of a run. */
export function MatchupCard({
  setups,
  teams,
}: {
  setups: readonly BattleSetup[];
  teams: readonly Team[];
}): JSX.Element {
  const [chosen, choose] = useState(0);
  const shown = chosen < setups.length ? chosen : 0;
  const setup = setups[shown];
  const opponents = teams.map(({ name }, i): Option<number> => [i, name ?? '']);
  const picker = teams.length > 1 && (
    <Select hideLabel label="Matchups against" value={shown} options={opponents} onChange={choose} />
  );
  const task = useTask('matchups', setup, packSpecs.value);
  const [own, foes] = [setup.sides[0].party ?? [], teams[shown].party];
  const causes = [
    ...new Set(task.value?.flatMap(({ assumptions }) => assumptions.flatMap(({ cause }) => cause ?? []))),
  ];
  const cell = (row: number, column: number): JSX.Element => {
    const duel = task.value?.find(({ slots }) => slots[0] === row + 1 && slots[1] === column + 1);
    const open = (): void => {
      const move = duel ? duel.moves[0].indexOf(rankMoves(duel.moves[0])[0]) : 0;
      RECORDS.calculation.set({ ...calculationOf(setup, packs.value, [row, column]), move });
      goTo('calculator');
    };
    return <td>{duel && <Cell duel={duel} onOpen={open} />}</td>;
  };
  return (
    <Card title="Matchups" busy={task.busy} actions={picker}>
      <p class="small muted">
        Each side's strongest move, as a share of full HP without a critical hit. A KO mark is the chance that one move
        knocks yours out. Open a square for the full calculation.
        {causes.length > 0 && ` Each pair has just come out, so this counts ${listed(causes)}.`}
      </p>
      {task.value ? (
        <Scroller label="Your Pokémon against theirs">
          <table class="matchups" style={{ '--foes': foes.length }}>
            <thead>
              <tr>
                <td />
                {foes.map((set) => (
                  <th scope="col">
                    <Heading set={set} />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {own.map(
                (set, row) =>
                  set.hp !== 0 && (
                    <tr>
                      <th scope="row">
                        <Heading set={set} />
                      </th>
                      {foes.map((_, column) => cell(row, column))}
                    </tr>
                  ),
              )}
            </tbody>
          </table>
        </Scroller>
      ) : (
        <Pending of={task}>Working out every move against every Pokémon…</Pending>
      )}
    </Card>
  );
}
