import { z } from 'zod';
import { invalidBody, type Refusal } from './errors.ts';

/** Discord counts code points, not UTF-16 units. */
export function lengthOf(value: string | null | undefined): number {
  let length = 0;
  for (const _ of value ?? '') length++;
  return length;
}

/** The options of a zod refinement that fails with one of Discord's own codes. */
export function flaw(code: string, message: string): { message: string; params: { code: string } } {
  return { message, params: { code } };
}

export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => value.trim().length >= min && (value.length <= max || lengthOf(value) <= max),
      flaw('BASE_TYPE_BAD_LENGTH', `Must be between ${min} and ${max} in length.`),
    );
}

export function allDistinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export const snowflake = z.string().regex(/^\d{1,20}$/);

const CODES: Readonly<Record<string, string>> = {
  too_big: 'BASE_TYPE_MAX_LENGTH',
  too_small: 'BASE_TYPE_MIN_LENGTH',
  unrecognized_keys: 'UNKNOWN_FIELD',
};

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T | Refusal {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  return invalidBody(
    ...result.error.issues.map((issue) => ({
      path: issue.path,
      message: issue.message,
      code:
        (issue.code === 'custom' ? issue.params?.code : CODES[issue.code]) ?? 'BASE_TYPE_INVALID',
    })),
  );
}
