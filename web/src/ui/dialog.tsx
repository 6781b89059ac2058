import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './button.js';
import { Form } from './form.js';

interface DialogProps {
  title: string;
  footer?: ComponentChildren;
  /** Makes it a form, which Enter and a `Submit` in the footer apply. */
  onSubmit?: () => void;
  /** It cannot be applied, for a reason that is no field's. */
  isBlocked?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, footer, onSubmit, isBlocked, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Not on a phone, where the keyboard would cover the dialog.
    if (matchMedia('(pointer: fine)').matches) dialog?.querySelector<HTMLElement>('.input')?.focus();
    // Closing, unlike removal, gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  const content = (
    <>
      <header class="row spread">
        <h2 class="clip">{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </header>
      <div class="stack loose">{children}</div>
      {footer && <footer class="row wrap">{footer}</footer>}
    </>
  );
  return (
    <dialog ref={ref} aria-label={title} onClose={onClose}>
      {onSubmit ? (
        <Form {...{ onSubmit, isBlocked }} class="dialog-body">
          {content}
        </Form>
      ) : (
        <div class="dialog-body">{content}</div>
      )}
    </dialog>
  );
}
