// A battle that is played in secret, and a player who reports only what its screen shows.
import { machineOf } from '../../core/live-battle.js';
import { wildTeam } from '../../formats/index.js';
import { createBattle, getDex, POSITIONS, type Battle, type BattleSetup, type GameId } from '../../index.js';
import { createPlayer, Follower, type Report } from '../index.js';
import { barOf, concealed } from '../knowledge/index.js';
import type { Dice } from '../players/dice.js';
import { actionIn, signOf } from './signs.js';

/** One stop of a followed battle. */
export interface FollowedStop {
  /** Why the follower would not take the report, if it would not. */
  readonly refusal: string | null;
  /** Whether the true state is among the follower's, word for word. */
  readonly hasTruth: boolean;
  /** Whether one of its positions looks like the true one, with each foe's true HP in its range. */
  readonly looksRight: boolean;
  readonly questions: number;
  /** At a turn's start, the stated risk of losing a Pokémon, and whether one was lost before the next. */
  readonly risk: { readonly stated: number; isLost: boolean } | null;
}

/** All that the screen shows but the foes' HP. */
export function lookOf(battle: Battle): string {
  const { request, result, weather, sides } = battle.view();
  const out = sides.map(({ active }) =>
    active.map(({ slot, status, boosts, effects }) => [
      slot,
      status,
      boosts,
      Object.keys(effects).filter((id) => id !== 'flinch'),
    ]),
  );
  return JSON.stringify([
    request,
    result,
    weather,
    out,
    sides[0].party.map(({ hp }) => hp),
    sides.map(({ bag }) => bag),
  ]);
}

function wordsOf(battle: Battle): string {
  const b = concealed(machineOf(battle));
  b.engine.tidy?.(b);
  return b.s.join();
}

function standing(battle: Battle): number {
  return battle
    .party('p1', { live: true })
    .slice(0, machineOf(battle).engine.ownCount(machineOf(battle), 0))
    .filter(({ hp }) => hp).length;
}

/** Plays one stop, and gives all that showed. The player misjudges each bar by up to a tenth. */
function watch(battle: Battle, choices: Report['choices'], dice: Dice): Report {
  const signs = [...new Set(battle.step(choices).flatMap((event) => signOf(event) ?? []))];
  const [own, foe] = battle
    .view()
    .sides.map(({ party, active }) => active.map(({ position, slot }) => ({ position, ...party[slot - 1] })));
  const glance = (hp: number, maxHp: number): number =>
    hp && Math.min(1, Math.max(0.01, barOf(hp, maxHp) / 48 + (dice.below(201) - 100) / 1000));
  return {
    choices,
    actions: Object.fromEntries(
      POSITIONS.filter((at) => foe.some(({ position }) => position === at)).map((at) => [at, actionIn(signs, at)]),
    ),
    hp: Object.fromEntries(own.map(({ position, hp }) => [position, hp])),
    bars: Object.fromEntries(foe.map(({ position, hp, maxHp }) => [position, glance(hp, maxHp)])),
    showed: signs,
  };
}

/** Follows one battle to its end, or to the first report that is refused. */
export function followInSecret(
  setup: BattleSetup,
  dice: Dice,
  { mostStops = 60, statesRisks = false } = {},
): FollowedStop[] {
  const battle = createBattle(setup);
  const players = (['greedy', 'greedy', 'random'] as const).map((name) => createPlayer(name, 'p1', dice.next()));
  const stops: FollowedStop[] = [];
  let follower = Follower.start({ ...setup, seed: 0 });
  let risk: FollowedStop['risk'] = null;
  while (battle.request !== null && stops.length < mostStops) {
    const bag = dice.below(12) === 0 && battle.asked.length === 1 ? battle.bagOptions(battle.asked[0]) : [];
    const choices = bag.length > 0 ? { [battle.asked[0]]: dice.pick(bag) } : dice.pick(players).choose(battle);
    const isTurn = battle.request === 'turn';
    if (isTurn && statesRisks) risk = { stated: follower.riskOf(choices), isLost: false };
    const before = standing(battle);
    const seen = watch(battle, choices, dice);
    if (risk && standing(battle) < before) risk.isLost = true;

    const isTrue = ({ showed = [], absent = [], actions = {}, hp = {} }: Report): boolean =>
      showed.every((sign) => seen.showed?.includes(sign)) &&
      !absent.some((sign) => seen.showed?.includes(sign)) &&
      POSITIONS.every(
        (at) =>
          (actions[at] ?? actionIn(seen.showed ?? [], at)) === actionIn(seen.showed ?? [], at) &&
          hp[at] === seen.hp?.[at],
      );
    let reply = follower.report(seen);
    let questions = 0;
    for (; reply.kind === 'question'; questions++) {
      const answer = reply.answers.find(({ report }) => isTrue(report));
      reply = answer
        ? follower.report(answer.report)
        : { kind: 'impossible', reason: `No true answer to: ${reply.text}` };
    }
    const stop = { questions, risk: isTurn ? risk : null };
    if (reply.kind === 'impossible')
      return [...stops, { ...stop, refusal: reply.reason, hasTruth: false, looksRight: false }];
    follower = reply.follower;
    const truth = wordsOf(battle);
    const { party, active } = battle.view().sides[1];
    const isInRange = follower.foeHp.every(
      ({ least, most }, i) => party[active[i].slot - 1].hp >= least && party[active[i].slot - 1].hp <= most,
    );
    stops.push({
      ...stop,
      refusal: null,
      hasTruth: follower.positions().some((position) => wordsOf(position.battle) === truth),
      looksRight: isInRange && follower.positions().some((position) => lookOf(position.battle) === lookOf(battle)),
    });
  }
  return stops;
}

/** A random trainer, against three random Pokémon of about the same level with the moves that they have learnt. */
export function trainerFight(dice: Dice, game: GameId, doubles: boolean): BattleSetup {
  const dex = getDex(game);
  const trainer = dice.pick(dex.trainers.all.filter((candidate) => candidate.doubles === doubles));
  const level = Math.min(100, (trainer.party[0].level ?? 100) + dice.below(6));
  const party = [0, 1, 2].map(() => wildTeam(dice.pick(dex.species.all).id, level, dex).party[0]);
  const player = { party, bag: { potion: 2, fullheal: 1 }, badges: dex.badges.slice(0, dice.below(9)) };
  return {
    game,
    seed: dice.next(),
    style: dice.pick(['set', 'shift']),
    newMoves: 'ask',
    sides: [player, { trainer: trainer.id }],
  };
}
