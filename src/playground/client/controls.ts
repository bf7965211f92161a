import { LINK_STYLE } from '../core/component-schema.ts';
import type { Message } from '../core/model.ts';
import { ClientRefusal } from './refusal.ts';

/** The whole text of a control, or a pattern in it. */
export type Label = string | RegExp;

function fits(label: Label, text: string | null | undefined): boolean {
  if (!text) return false;
  return typeof label === 'string' ? text === label : label.test(text);
}

export function buttonData({ buttons }: Message, wanted: Label): object {
  const labelled = buttons.filter(({ label, emoji }) => fits(wanted, label ?? emoji?.name));
  const button =
    buttons.find(({ custom_id }) => custom_id === wanted) ??
    labelled.find(({ disabled }) => !disabled) ??
    labelled[0];
  if (!button) {
    const labels = buttons.map(({ label, emoji }) => label ?? emoji?.name).join(', ');
    throw new ClientRefusal(`There is no button "${wanted}" among: ${labels || 'none'}.`);
  }
  if (button.disabled) throw new ClientRefusal(`The button "${wanted}" is disabled.`);
  if (button.style === LINK_STYLE) throw new ClientRefusal(`The button "${wanted}" is a link.`);
  return { component_type: 2, custom_id: button.custom_id };
}

export function selectData({ selects }: Message, wanted: readonly Label[], menu?: Label): object {
  const candidates = selects
    .filter(
      ({ custom_id, placeholder }) => !menu || fits(menu, custom_id) || fits(menu, placeholder),
    )
    .map((select) => {
      const chosen = wanted.map(
        (one) =>
          select.options.find(({ value }) => value === one) ??
          select.options.find(({ label }) => fits(one, label)),
      );
      return { select, values: chosen.map((option) => option?.value) };
    })
    .filter(({ values }) => !values.includes(undefined));
  const [found] = candidates;
  if (!found || candidates.length > 1) {
    throw new ClientRefusal(
      `${found ? 'More than one' : 'No'} menu offers "${wanted.join(', ')}".`,
    );
  }
  const { select, values } = found;
  if (select.disabled) throw new ClientRefusal('That menu is disabled.');
  const [min, max] = [select.min_values ?? 1, select.max_values ?? 1];
  if (values.length < min || values.length > max) {
    throw new ClientRefusal(`That menu takes ${min} to ${max} options.`);
  }
  return { component_type: 3, custom_id: select.custom_id, values };
}
