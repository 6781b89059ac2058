import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button.js';

interface DialogProps {
  title: string;
  footer?: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, footer, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Not on a phone, where the keyboard would cover the dialog.
    if (matchMedia('(pointer: fine)').matches) dialog?.querySelector<HTMLElement>('.input')?.focus();
    // Closing, unlike removal, gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} aria-label={title} onClose={onClose}>
      <header class="row spread">
        <h2 class="clip">{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="stack loose">{children}</div>
      {footer && <footer class="row wrap">{footer}</footer>}
    </dialog>
  );
}
