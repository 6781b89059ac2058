// The solver's answer to a fight against the game: how safe it is and who leads, then the plan and the risks.
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { createBattle, type BattleSetup } from 'tallgrass';
import { describeExact, type Simulation } from 'tallgrass/analysis';
import { describePairs, placeNotices } from 'tallgrass/formats';
import { Emblem } from '../emblem/emblem.js';
import { FoeCard } from '../foe/foe-card.js';
import { LinkButton } from '../sharing.js';
import { useDex } from '../state/dex.js';
import { foesOf, setupsOf, type ReadyFight } from '../state/fight-setup.js';
import { goTo } from '../state/route.js';
import { MOST_EFFORT } from '../state/schema.js';
import { USUAL_EFFORT } from '../state/stakes.js';
import { changeFight, packs } from '../state/workspace.js';
import { Button } from '../ui/button.js';
import { Select, type Option } from '../ui/choices.js';
import { counted, nameOf } from '../words.js';
import { useBaseline } from './baseline.js';
import { FaintsCard } from './faints-card.js';
import { MatchupCard } from './matchup-card.js';
import { OddsCard } from './odds-card.js';
import { OwnPlanCard } from './own-plan-card.js';
import { PlanCard } from './plan-card.js';
import { EndingsCard, RisksCard } from './risks-card.js';
import { Thinking } from './thinking.js';
import { play, watch } from './to-battle.js';
import { isHopeless, useSolution, type Solving } from './use-solution.js';

const EFFORTS: Option<number>[] = [
  [300_000, 'Think briefly'],
  [USUAL_EFFORT, 'Think normally'],
  [6_000_000, 'Think hard'],
  [MOST_EFFORT, 'Think for minutes'],
];

function Lead({ setup, isHopeless }: { setup: BattleSetup | undefined; isHopeless: boolean }): JSX.Element {
  const dex = useDex();
  const leads = useMemo(() => {
    if (!setup) return [];
    const { active } = createBattle({ ...setup, packs: packs.value }).view().sides[0];
    return active.flatMap(({ slot }) => setup.sides[0].party?.at(slot - 1) ?? []);
  }, [JSON.stringify(setup)]);
  return (
    <div class="stack tight lead" role="group" aria-label="Lead with">
      <h3 class="eyebrow">Lead with</h3>
      {isHopeless && <span class="small muted">No lead ever won. Try more levels, the bag, or another team.</span>}
      {!isHopeless &&
        leads.map((set) => (
          <span class="row">
            <Emblem species={set.species} />
            <strong class="clip">{nameOf(set, dex)}</strong>
          </span>
        ))}
    </div>
  );
}

function Controls({ fight, solving }: { fight: ReadyFight; solving: Solving }): JSX.Element {
  const { effort = USUAL_EFFORT } = fight;
  const { value: solution, running, isStopped, restart } = solving;
  const other: Option<number>[] = EFFORTS.some(([size]) => size === effort) ? [] : [[effort, counted(effort, 'turn')]];
  const win = solution?.odds.examples.win ?? null;
  return (
    <>
      {running ? (
        <Thinking {...solving} />
      ) : (
        <div class="row wrap small">
          {solution && win !== null && (
            <Button icon="play" onClick={() => watch(solution.simulation, win)}>
              Watch a win
            </Button>
          )}
          {solution?.strategy.party.some(({ member }, slot) => member !== slot) && (
            <Button icon="battle" onClick={() => play(solution.setup)}>
              Play with this lead
            </Button>
          )}
          {isStopped && <Button onClick={restart}>Think again</Button>}
          {isStopped && <span class="muted">Stopped early: this is the best so far.</span>}
        </div>
      )}
      <div class="small">
        <Select
          hideLabel
          label="Effort"
          value={effort}
          options={[...EFFORTS, ...other]}
          onChange={(size) => changeFight({ effort: size })}
        />
      </div>
    </>
  );
}

export function Answer({ fight, simulation }: { fight: ReadyFight; simulation: Simulation }): JSX.Element {
  const dex = useDex();
  const solving = useSolution(fight);
  const { value: solution, news, problem, isStopped } = solving;
  const best = solution ?? news;
  const odds = { value: best?.odds, problem, busy: !best && !problem };
  // The grid would take the processor from the first odds.
  const hasBegun = useRef(false);
  hasBegun.current ||= !odds.busy;
  const comparison = useBaseline(fight, isStopped ? undefined : solution?.odds);

  // Where the weather varies, the solver takes the worst, and so does all else on the screen.
  const { weather } = best?.setup ?? simulation.setup;
  const setups = useMemo(
    () => setupsOf(fight, packs.value).map((setup, i) => (i === 0 && weather ? { ...setup, weather } : setup)),
    [fight, packs.value, weather],
  );
  const trainer = dex.trainers.find(fight.foe.trainer ?? '');
  const pairs = trainer ? describePairs(trainer, dex) : [];
  const isWorst = weather !== simulation.setup.weather;
  const place = best ? placeNotices({ ...setups[0], packs: packs.value }, { isWorst }) : [];
  const remarks = [
    ...(solution?.exact ? [describeExact(solution.exact)] : []),
    ...place.filter((notice) => !pairs.includes(notice)),
  ];

  const actions = (
    <>
      <LinkButton subject={{ fight }} />
      <Button icon="battle" onClick={() => play(setups[0])}>
        Play it
      </Button>
      <Button look="primary" icon="follow" onClick={() => goTo('follow')}>
        Follow my game
      </Button>
    </>
  );
  return (
    <>
      <OddsCard
        {...{ fight, odds, comparison, remarks, actions }}
        lead={<Lead setup={best?.setup} isHopeless={isHopeless(solution)} />}
      >
        <Controls {...{ fight, solving }} />
      </OddsCard>
      {!problem && (
        <>
          <PlanCard {...{ fight, solution }} isEditable />
          <div class="columns findings">
            <div class="stack loose">
              {fight.later && <EndingsCard odds={odds} />}
              <RisksCard solution={solution} />
            </div>
            <FaintsCard party={best?.setup.sides[0].party ?? []} run={odds} before={comparison?.odds} />
          </div>
        </>
      )}
      <OwnPlanCard fight={fight} simulation={{ ...simulation, setup: setups[0] }} />
      <FoeCard foe={fight.foe} />
      {hasBegun.current && <MatchupCard setups={setups} teams={foesOf(fight, dex)} />}
    </>
  );
}
