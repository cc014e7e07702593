import { reasonFor } from "./api.js";
import { _ } from "./i18n.js";
import { session } from "./play/session.js";
import { html, useLayoutEffect, useRef, useState } from "./ui.js";

/**
 * Open for as long as it is rendered, while the game's clock stands still. Its problem and its
 * buttons stay in sight as it scrolls.
 * @param {object} props
 * @param {string} [props.id]
 * @param {string} props.title
 * @param {string} [props.heading] In place of the title. Empty if the children bring their own.
 * @param {boolean} [props.isLong] The focus begins on the heading, so that the top is in view.
 * @param {string} [props.problem]
 * @param {string} [props.dismiss] The label of the button that only closes it.
 * @param {import("./ui.js").Children} [props.buttons]
 * @param {() => Promise<void>} [props.onSubmit] The dialog stays open, with the reason if it throws.
 * @param {() => void} props.onClose
 * @param {import("./ui.js").Children} props.children
 */
export function Dialog({ title, heading = title, isLong, buttons, onSubmit, onClose, ...props }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    session.setAway(element, true);
    return () => {
      dialog?.close(); // which gives the focus back to where it was
      session.setAway(element, false);
    };
  }, []);
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onSubmit?.().catch((error) => setRefusal(reasonFor(error)));
  }
  return html`<dialog ref=${element} id=${props.id} aria-label=${title} onClose=${onClose}>
    <form method="dialog" onSubmit=${onSubmit && submit}>
      ${heading && html`<h2 class="headline" tabindex=${isLong && -1}>${heading}</h2>`}
      ${props.children}
      <div class="closing">
        <p class="problem" role="alert">${refusal || props.problem || null}</p>
        <button type=${onSubmit && "button"} class=${buttons ? "" : "primary"} onClick=${onSubmit && onClose}>
          ${props.dismiss ?? (onSubmit ? _("Cancel") : _("Close"))}
        </button>
        ${buttons}
      </div>
    </form>
  </dialog>`;
}
