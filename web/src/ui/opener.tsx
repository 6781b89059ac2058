import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.js';

interface OpenerProps extends Omit<ButtonProps, 'onClick'> {
  dialog: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog. */
export function Opener({ dialog, ...button }: OpenerProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
