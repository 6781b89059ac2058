import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './icon.js';

interface Pressable {
  disabled?: boolean;
  onClick: () => void;
}

export interface ButtonProps extends Pressable {
  look?: 'primary' | 'quiet';
  icon?: IconName;
  children: ComponentChildren;
}

export function Button({ look, icon, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look ?? ''}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ icon, label, ...rest }: Pressable & { icon: IconName; label: string }): JSX.Element {
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

interface TileProps extends Pressable {
  /** For one of several tiles, of which one is chosen. */
  pressed?: boolean;
  children: ComponentChildren;
}

export function Tile({ pressed, ...rest }: TileProps): JSX.Element {
  return <button type="button" class="tile" aria-pressed={pressed} {...rest} />;
}
