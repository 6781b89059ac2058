// What the first generation's rules keep from the players.
import { hpBehindBar, Trait, type Dealer, type HiddenCounter, type Unseen } from '../../core/unseen.js';
import { PARTY_SIZE } from '../../core/vocabulary.js';
import { BOTH_SIDES, has, memberAt, type Gen1Machine } from './machine.js';
import { VOLATILES } from './names.js';
import { Active, Battler, Field, Has, Party, SideField, Stat, Status } from './offsets.js';
import { formulaStat, rebuildStats } from './stats.js';

function sleepCounter(side: Battler, owner: number, slot: number): HiddenCounter<Gen1Machine> {
  const mon = memberAt(side, slot);
  return {
    effect: 'sleep',
    owner,
    slot,
    oddsAt: mon + Party.SleepOdds,
    longest: Status.Sleep,
    most: Status.Sleep,
    read: (b) => b.s[mon + Party.Status] & Status.Sleep,
    write({ s }, count) {
      s[mon + Party.Status] = count;
      if (s[side + SideField.Member] === mon) s[side + Active.Flags] = (s[side + Active.Flags] & ~Status.Any) | count;
    },
  };
}

function effectCounters(side: Battler, owner: number): HiddenCounter<Gen1Machine>[] {
  return VOLATILES.flatMap(({ id, flag, counter }): HiddenCounter<Gen1Machine>[] => {
    if (counter?.oddsAt === undefined) return [];
    const at = side + counter.at;
    return [
      {
        effect: id,
        owner,
        slot: -1,
        oddsAt: side + counter.oddsAt,
        longest: counter.max,
        most: counter.max,
        read: (b) => (has(b, side, flag) ? b.s[at] : 0),
        write: (b, count) => void (b.s[at] = count),
      },
    ];
  });
}

/** `Field.UnseenWild` has a bit for each `Stat` whose DV was left to chance. */
function dealWild(b: Gen1Machine, dealer: Dealer): void {
  const s = b.s;
  const mon = memberAt(Battler.P2, 0);
  for (let stat = Stat.Attack; stat <= Stat.Special; stat++) {
    if ((s[Field.UnseenWild] & (1 << stat)) === 0) continue;
    const bearsOn = stat === Stat.Speed ? Trait.Speed : Trait.Other;
    // The lowest bit of each DV is also a bit of the HP DV.
    const dv = 2 * dealer.trait(8, bearsOn) + dealer.trait(2, bearsOn | Trait.MaxHp);
    s[mon + Party.Dvs] = (s[mon + Party.Dvs] & ~(15 << (4 * stat))) | (dv << (4 * stat));
    s[mon + Party.Stats + stat] = formulaStat(b, mon, stat + 1);
  }
  const maxHp = formulaStat(b, mon, 0);
  s[mon + Party.Hp] = hpBehindBar(s[mon + Party.Hp], s[mon + Party.MaxHp], maxHp);
  s[mon + Party.MaxHp] = maxHp;
  if (!has(b, Battler.P2, Has.Transform)) rebuildStats(b, Battler.P2);
}

export const UNSEEN: Unseen<Gen1Machine> = {
  counters: BOTH_SIDES.flatMap((side, owner) => [
    ...Array.from({ length: PARTY_SIZE }, (_, slot) => sleepCounter(side, owner, slot)),
    ...effectCounters(side, owner),
  ]),
  wildAt: Field.UnseenWild,
  dealWild,
};
