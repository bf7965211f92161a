declare const CLEARED: unique symbol;

/** A user id that a message may notify. It comes from the gate, or from `takingPart`. */
export type Notifiable = string & { readonly [CLEARED]: true };

/**
 * For telling people about something that they chose to take part in, such as their turn. If another
 * person can cause the mention at will, or again and again, it must pass the gate instead.
 */
export const takingPart = (userIds: readonly string[]): Notifiable[] =>
  userIds.map((id) => id as Notifiable);
