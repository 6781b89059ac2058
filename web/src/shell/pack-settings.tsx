import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { getDex } from 'tallgrass';
import { GAME_NAMES } from 'tallgrass/formats';
import { BUILT_IN_PACKS, type BuiltInPack } from 'tallgrass/packs';
import { attempt } from '../attempt.js';
import { game } from '../state/desk.js';
import { packOf } from '../state/packs.js';
import type { PackSpec } from '../state/schema.js';
import { packSpecs, RECORDS } from '../state/workspace.js';
import { Button, IconButton } from '../ui/button.js';
import { Check, toggled } from '../ui/choices.js';
import { Chip, Note } from '../ui/marks.js';
import { capitalised } from '../words.js';
import { FileButton } from '../ui/file-button.js';
import { openFiles } from './open-file.js';

function Switches({ pack, onChange }: { pack: BuiltInPack; onChange: (specs: PackSpec[]) => void }): JSX.Element {
  const all = pack.rules.map(({ id }) => id);
  const on = packSpecs.value.flatMap((spec) => ('rules' in spec && spec.name === pack.name ? spec.rules : []));
  const switchTo = (rules: string[]): void => {
    const others = packSpecs.value.filter((spec) => !('rules' in spec && spec.name === pack.name));
    // Built-in packs go first, so that a data pack can use what they add.
    onChange(rules.length > 0 ? [{ name: pack.name, rules }, ...others] : others);
  };
  return (
    <details>
      <summary>
        {capitalised(pack.name.replaceAll('-', ' '))}{' '}
        <Chip tone={on.length > 0 ? 'warn' : undefined}>
          {on.length} of {all.length} on
        </Chip>
      </summary>
      <div class="stack">
        <div class="row wrap">
          <p class="small muted grow">{pack.description}</p>
          <Button onClick={() => switchTo(on.length > 0 ? [] : all)}>Turn all {on.length > 0 ? 'off' : 'on'}</Button>
        </div>
        {pack.rules.map(({ id, name, description }) => (
          <Check checked={on.includes(id)} onChange={(isOn) => switchTo(toggled(all, on, id, isOn))}>
            <span class="identity-text">
              <strong>{name}</strong> <span class="muted">{description}</span>
            </span>
          </Check>
        ))}
      </div>
    </details>
  );
}

export function PackSettings(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const change = (packs: PackSpec[]): void => {
    const refusal = attempt(() => getDex(game.value, packs.map(packOf))).problem;
    setProblem(refusal && `Another pack depends on that, so remove it first. ${refusal}`);
    if (!refusal) RECORDS.packs.set(packs);
  };
  const dataPacks = packSpecs.value.filter((spec) => 'text' in spec);
  return (
    <>
      <section class="stack tight">
        <h3>Rules for {GAME_NAMES[game.value]}</h3>
        <p class="small muted">With every switch off, battles play exactly as the cartridge does.</p>
        {BUILT_IN_PACKS.filter(({ games }) => games.includes(game.value)).map((pack) => (
          <Switches key={pack.name} pack={pack} onChange={change} />
        ))}
      </section>
      <section class="stack tight">
        <div class="row spread">
          <h3>Data packs</h3>
          <FileButton onFiles={(files) => openFiles(files, setProblem)}>Add a pack</FileButton>
        </div>
        {dataPacks.length === 0 && (
          <p class="small muted">
            None yet. Drop a pack's JSON file on the page to add its species, moves and trainers.
          </p>
        )}
        {dataPacks.map((spec) => (
          <div class="row spread">
            <span class="clip">{spec.name}</span>
            <IconButton
              icon="close"
              label={`Remove ${spec.name}`}
              onClick={() => change(packSpecs.value.filter((other) => other !== spec))}
            />
          </div>
        ))}
      </section>
      {problem && <Note tone="bad">{problem}</Note>}
    </>
  );
}
