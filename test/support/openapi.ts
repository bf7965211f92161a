import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { LoggedRequest } from '../../src/playground/index.ts';
import { needShared } from './needs.ts';

/** Undefined where Discord's description is not at hand; nothing is checked then. */
export const openApiPath = needShared('discord/openapi.json');

let ajv: Ajv2020 | undefined;

function load(path: string): Ajv2020 {
  const options = {
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
  };
  return new Ajv2020(options).addSchema(JSON.parse(readFileSync(path, 'utf8')), 'discord');
}

/** The description wants an integer here, where Discord's docs and discord.js use a string. */
function withNumericPermissions(commands: { default_member_permissions?: string | null }[]) {
  return commands.map(({ default_member_permissions: bits, ...rest }) => ({
    ...rest,
    default_member_permissions: bits ? Number(bits) : null,
  }));
}

/** What Discord's OpenAPI description finds wrong with a request's payload: nothing, one hopes. */
export function openApiErrors(
  request: Pick<LoggedRequest, 'route' | 'method' | 'path' | 'template' | 'body'>,
): string[] {
  const { route, method, path, template, body } = request;
  if (!template) return [`${method} ${path}: no such route`];
  if (!openApiPath || body === undefined) return [];
  ajv ??= load(openApiPath);
  const operation = ['paths', template, method.toLowerCase()];
  const pointer = [...operation, 'requestBody', 'content', 'application/json', 'schema']
    .map((key) => encodeURIComponent(key.replaceAll('/', '~1')))
    .join('/');
  const validate = ajv.getSchema(`discord#/${pointer}`);
  if (!validate) return [`${route}: takes no body`];
  validate(route === 'putCommands' && Array.isArray(body) ? withNumericPermissions(body) : body);
  return (validate.errors ?? []).map(
    (error) => `${route}: body${error.instancePath} ${error.message}`,
  );
}
