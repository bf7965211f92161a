// A button's or menu's custom id is its action and then its arguments, separated by colons. Messages
// outlive the process that posted them, so an action may gain optional arguments at its end, but is
// never renamed or reordered.

import { z } from 'zod';

const SEPARATOR = ':';

/** The types of argument. Each can be made `.optional()`, which an empty field also reads as. */
export const arg = {
  text: z.string(),
  whole: z.coerce.number().int(),
  oneOf: z.enum,
  /** Takes all the remaining fields, so it must come last. */
  rest: z.array,
};

type Shape = Readonly<Record<string, z.ZodType>>;

/** Calling it makes an id. The id ends with the last argument that is named, even as undefined. */
interface DeclaredButton<Args> {
  (...args: Record<never, never> extends Args ? [args?: Args] : [args: Args]): string;
  readonly action: string;
  /** Undefined for another button's id, and for one whose arguments do not fit. */
  read(id: string): Args | undefined;
}

type ArgsIn<S extends Shape> = keyof S extends never
  ? Record<never, never>
  : Readonly<z.output<z.ZodObject<S>>>;

export type ArgsOf<Button> = Button extends { read(id: string): infer Args }
  ? Exclude<Args, undefined>
  : never;

/** A last field that is no argument. It only makes a menu's id new: see `picks.ts`. */
const STAMP = /:~\d+$/;

export const stamped = (id: string, interactionId: string): string =>
  `${id.replace(STAMP, '')}:~${interactionId}`;

const fieldsOf = (id: string): string[] => id.replace(STAMP, '').split(SEPARATOR);

export const actionOf = (id: string): string | undefined => fieldsOf(id)[0];

/** An id's first argument, which names the table, tournament or challenge that it is about. */
export const subjectOf = (id: string): string | undefined => fieldsOf(id)[1];

function declareButton(name: string, shape: Shape): DeclaredButton<Record<string, unknown>> {
  const action = name.replace(/[A-Z]/g, '-$&').toLowerCase();
  const names = Object.keys(shape);
  const schema = z.object(shape);
  const makeId = (args: Record<string, unknown> = {}): string => {
    const given = names.slice(0, names.findLastIndex((name) => name in args) + 1);
    return [action, ...given.flatMap((name) => args[name])].join(SEPARATOR);
  };
  const read = (id: string): Record<string, unknown> | undefined => {
    if (actionOf(id) !== action) return undefined;
    const fields = fieldsOf(id).slice(1);
    const entries = names.map((name, at) => [
      name,
      shape[name] instanceof z.ZodArray ? fields.slice(at) : fields[at] || undefined,
    ]);
    return schema.safeParse(Object.fromEntries(entries)).data;
  };
  return Object.assign(makeId, { action, read });
}

/** Declares buttons with their arguments in order. The action of `playOn` is `play-on`. */
export const declareButtons = <Shapes extends Readonly<Record<string, Shape>>>(shapes: Shapes) =>
  Object.fromEntries(
    Object.entries(shapes).map(([name, shape]) => [name, declareButton(name, shape)]),
  ) as unknown as { readonly [Name in keyof Shapes]: DeclaredButton<ArgsIn<Shapes[Name]>> };

export type Handler<Context, Args> = (context: Context, args: Args) => Promise<unknown>;

/** A declared button and its handler. */
export interface Binding<Context> {
  readonly action: string;
  /** A game waits for it, so it is served even when the bot is past its capacity. */
  readonly isPlay: boolean;
  read(id: string): object | undefined;
  run(context: Context, args: object): Promise<unknown>;
}

type Declarations = Readonly<Record<string, Pick<Binding<never>, 'action' | 'read'>>>;

/** Gives every declared button its handler. `Context` is inferred from the type of the result. */
export function bind<Context, Buttons extends Declarations>(
  buttons: Buttons,
  handlers: NoInfer<{ [Name in keyof Buttons]: Handler<Context, ArgsOf<Buttons[Name]>> }>,
  { isPlay = false } = {},
): Binding<Context>[] {
  return Object.entries(buttons).map(([name, { action, read }]) => ({
    action,
    isPlay,
    read,
    run: handlers[name] as Handler<Context, object>,
  }));
}
