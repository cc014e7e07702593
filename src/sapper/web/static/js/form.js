/** Draws a form. It holds no values: the screen is told of each change, and renders it again. */

import { _ } from "./i18n.js";
import { html, useId, useState } from "./ui.js";

/** @import { Block, Field, Form } from "./api-types.js" */
/** @import { Handlers } from "./blocks.js" */
/** @typedef {{field: Field, set: (value: string | boolean) => void}} Props */
/** @typedef {{currentTarget: HTMLInputElement}} Change */

/**
 * The blocks with these values in their forms, and without the fields that then do not apply.
 * @param {Block[]} blocks
 * @param {Record<string, string | boolean | null>} values
 * @returns {Block[]}
 */
export function withValues(blocks, values) {
  /** @param {Field} field */
  const applies = ({ needs }) =>
    Object.entries(needs).every(([name, wanted]) => wanted.includes(`${values[name]}`));
  return blocks.map((block) => {
    if (block.kind === "section") return { ...block, blocks: withValues(block.blocks, values) };
    if (block.kind !== "form") return block;
    const fields = block.fields.filter(applies);
    return {
      ...block,
      fields: fields.map((it) => ({ ...it, value: values[it.name] ?? it.value })),
    };
  });
}

/** @param {{block: Form, on: Handlers}} props */
export function FormBlock({ block, on }) {
  const controls = block.fields.map((field) => {
    const set = (/** @type {string | boolean} */ value) => on.onChange?.(field.name, value);
    return html`<${CONTROLS[field.control]} key=${field.name} field=${field} set=${set} />`;
  });
  return html`<div class="form">${controls}</div>`;
}

/** @param {Props} props */
function List({ field: { label, value, choices }, set }) {
  const change = (/** @type {Change} */ event) => set(event.currentTarget.value);
  return html`<label class="field">
    ${label}
    <select aria-label=${label} value=${value} onChange=${change}>
      ${choices.map((choice) => html`<option value=${choice.value}>${choice.label}</option>`)}
    </select>
  </label>`;
}

/** @param {Props} props */
function RadioButtons({ field: { label, value, choices, control }, set }) {
  const group = useId();
  const buttons = choices.map(
    (choice) => html`<label>
      <input type="radio" name=${group} value=${choice.value} checked=${choice.value === value}
        onChange=${() => set(choice.value)} />
      <strong>${choice.label}</strong>
      ${choice.about && html`<span class="note">${choice.about}</span>`}
    </label>`,
  );
  return html`<fieldset class="options ${control === "size" ? "sizes" : ""}"><legend>${label}</legend>${buttons}</fieldset>`;
}

/** @param {Props} props A level: one of the choices, or any size. */
function Size({ field, set }) {
  const [isCustom, setCustom] = useState(!field.choices.some((it) => it.value === field.value));
  const choices = [...field.choices, { value: "custom", label: _("Custom"), about: _("Any size") }];
  /** @param {string} value */
  function choose(value) {
    setCustom(value === "custom");
    if (value !== "custom") set(value);
  }
  const numbers = `${field.value}`.split(/[x/]/);
  const boxes = [_("Width"), _("Height"), _("Mines")].map((label, index) => {
    /** @param {Change} event */
    const change = (event) => {
      numbers[index] = event.currentTarget.value;
      set(`${numbers[0]}x${numbers[1]}/${numbers[2]}`);
    };
    const [min, max] = index < 2 ? [1, 100] : [0, 9999];
    return html`<label class="field">
      ${label}
      <input type="number" min=${min} max=${max} required value=${numbers[index]} onInput=${change} />
    </label>`;
  });
  const value = isCustom ? "custom" : field.value;
  return html`<${RadioButtons} field=${{ ...field, choices, value }} set=${choose} />
    ${isCustom && html`<fieldset aria-label=${_("Custom size")}>${boxes}</fieldset>`}`;
}

/** @param {Props} props */
function Switch({ field: { label, value, about }, set }) {
  const change = (/** @type {Change} */ event) => set(event.currentTarget.checked);
  return html`<label class="switch row">
    <input type="checkbox" role="switch" checked=${value} onChange=${change} />
    <span>${label}${about && html`<span class="note">${about}</span>`}</span>
  </label>`;
}

/** @param {Props} props */
function TextBox({ field: { label, value, about }, set }) {
  const change = (/** @type {Change} */ event) => set(event.currentTarget.value);
  return html`<label class="field">
    ${label}<input value=${value} placeholder=${about} autocomplete="off" spellcheck=${false}
      onInput=${change} />
  </label>`;
}

/** @type {Record<Field["control"], unknown>} */
const CONTROLS = { list: List, buttons: RadioButtons, switch: Switch, text: TextBox, size: Size };
