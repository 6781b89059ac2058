import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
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

/** A button that is disabled as it is pressed would lose the keyboard's focus, so it is only marked as such. */
function pressing({ disabled, onClick, ...rest }: Pressable): ButtonHTMLAttributes {
  return { ...rest, 'aria-disabled': disabled || undefined, onClick: disabled ? undefined : onClick };
}

export function Button({ look, icon, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${look ?? ''}`} {...pressing(rest)}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ icon, label, ...rest }: Pressable & { icon: IconName; label: string }): JSX.Element {
  return (
    <button type="button" class="button quiet square" aria-label={label} title={label} {...pressing(rest)}>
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
