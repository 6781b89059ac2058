import type { ComponentChildren, JSX } from 'preact';
import { POSITIONS, type Battle, type BoostId, type Position, type Side } from 'tallgrass';
import { effectName, STAT_LABELS, WEATHER_NAMES } from 'tallgrass/formats';
import { Emblem } from '../emblem/emblem.js';
import { tinted, typeArt } from '../emblem/type-art.js';
import { settings } from '../state/workspace.js';
import { HpMeter, StatusChip } from '../team/condition.js';
import { Chip } from '../ui/marks.js';
import { capitalised, signed } from '../words.js';
import type { Beat } from './beats.js';
import { memberName } from './labels.js';
import { sceneOf, sideOf, type Figure, type Scene } from './scene.js';
import type { Session } from './session.js';
import { PACE } from './use-playback.js';

const SPARKS = [0, 60, 120, 180, 240, 300];

function EffectChips({ effects, battle }: { effects: readonly string[]; battle: Battle }): JSX.Element {
  return (
    <>
      {effects.map((effect) => (
        <Chip>{capitalised(effectName(effect, battle.dex))}</Chip>
      ))}
    </>
  );
}

function Plate({ battle, position, figure }: { battle: Battle; position: Position; figure: Figure }): JSX.Element {
  const { slot, level, hp, hpRange, maxHp, status, boosts, effects, isGone } = figure;
  const name = memberName(battle, sideOf(position), slot);
  const stages = (Object.entries(boosts) as [BoostId, number][]).filter(([, stage]) => stage !== 0);
  return (
    <div class="plate stack tight" role="group" aria-label={`${sideOf(position) === 'p1' ? 'Your' : 'Their'} ${name}`}>
      <div class="row spread">
        <strong class="clip">{name}</strong>
        <span class="tiny muted">Lv {level}</span>
      </div>
      <HpMeter {...{ hp, maxHp }} />
      <div class="row tight wrap">
        <span class="small grow hp">
          {hpRange ?? hp}/{maxHp}
        </span>
        <StatusChip hp={isGone ? hp : undefined} status={status} />
        {!isGone &&
          stages.map(([stat, stage]) => (
            <Chip tone={stage > 0 ? 'good' : 'bad'}>
              {STAT_LABELS[stat]} {signed(stage)}
            </Chip>
          ))}
        {!isGone && <EffectChips {...{ effects, battle }} />}
      </div>
    </div>
  );
}

/** The crests of a move's type, flying outwards. */
function Burst({ type }: { type: string }): JSX.Element {
  return (
    <svg class="burst" viewBox="-50 -50 100 100" style={tinted(type)} aria-hidden="true">
      {SPARKS.map((angle) => (
        <path d={typeArt(type).crest} transform={`rotate(${angle}) translate(0 -30)`} />
      ))}
    </svg>
  );
}

interface HalfProps {
  side: Side;
  battle: Battle;
  scene: Scene;
  beat: Beat | undefined;
  /** Tells one beat from the next, so that the same motion twice in a row plays twice. */
  shown: number;
}

function Half({ side, battle, scene, beat, shown }: HalfProps): JSX.Element {
  const placed = POSITIONS.filter((position) => sideOf(position) === side).flatMap((position) => {
    const figure = scene.figures[position];
    return figure ? { position, figure, motion: beat?.motions[position] } : [];
  });
  const standing = scene.standing[side];
  return (
    <div class={`half ${side}`}>
      <div class="stack tight plates">
        {placed.map(({ position, figure }) => (
          <Plate key={position + figure.slot} {...{ battle, position, figure }} />
        ))}
        <div class="row tight wrap">
          <span
            class="pips"
            role="img"
            aria-label={`${standing.filter(Boolean).length} of ${standing.length} can fight`}
          >
            {standing.map((isUp) => (
              <span class={isUp ? 'up' : ''} />
            ))}
          </span>
          <EffectChips effects={scene.effects[side]} battle={battle} />
        </div>
      </div>
      <div class="ground">
        {placed.map(({ position, figure: { species, isGone }, motion }) => (
          <div key={position + (motion ? shown : '')} class={`actor ${motion ?? ''} ${isGone ? 'gone' : ''}`}>
            <Emblem species={species} />
            {motion === 'struck' && beat?.type && <Burst type={beat.type} />}
          </div>
        ))}
      </div>
    </div>
  );
}

interface StageViewProps extends Pick<HalfProps, 'battle' | 'scene'> {
  beat?: Beat | undefined;
  shown?: number;
  /** The caption. */
  children: ComponentChildren;
}

export function StageView({ battle, scene, beat, shown = 0, children }: StageViewProps): JSX.Element {
  return (
    <section
      class={`stage ${battle.view().doubles ? 'doubles' : ''}`}
      aria-label="The battle"
      style={{ '--pace': PACE[settings.value.speed] }}
    >
      <div class="scenery" data-weather={scene.weather}>
        <div class="row tight conditions">
          {scene.weather && <Chip>{capitalised(WEATHER_NAMES[scene.weather])}</Chip>}
          <EffectChips effects={scene.effects.field} battle={battle} />
        </div>
        {(['p2', 'p1'] as const).map((side) => (
          <Half {...{ side, battle, scene, beat, shown }} />
        ))}
      </div>
      <div class="caption">{children}</div>
    </section>
  );
}

export function Stage({ current: { stop, shown }, beat }: { current: Session; beat: Beat | undefined }): JSX.Element {
  const { battle, beats } = stop;
  // Two lines, since one such as "That makes 2 hits" means little alone.
  const lines = beats.slice(0, beat ? shown + 1 : undefined).filter(({ text, isHeading }) => text && !isHeading);
  return (
    <StageView {...{ battle, beat, shown }} scene={beat?.scene ?? sceneOf(battle)}>
      <p class="small muted clip">{lines.at(-2)?.text}</p>
      <p>{lines.at(-1)?.text}</p>
    </StageView>
  );
}
