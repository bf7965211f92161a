import { once } from 'node:events';
import { Client, type ClientOptions, GatewayIntentBits, Routes } from 'discord.js';
import type { StandIn } from '../../src/playground/index.ts';

export const COMMANDS = [
  {
    name: 'cafe',
    description: 'Run a café',
    options: [
      {
        type: 1,
        name: 'order',
        description: 'Order a drink',
        description_localizations: { nl: 'Bestel een drankje' },
        options: [
          {
            type: 3,
            name: 'drink',
            description: 'What to drink',
            choices: [
              { name: 'Coffee', value: 'coffee', name_localizations: { nl: 'Koffie' } },
              { name: 'Green tea', value: 'tea', name_localizations: { nl: 'Groene thee' } },
            ],
          },
          { type: 4, name: 'cups', description: 'How many', min_value: 1, max_value: 9 },
          { type: 5, name: 'milk', description: 'With milk' },
          { type: 6, name: 'for', description: 'Whose it is' },
          { type: 7, name: 'at', description: 'Where to serve it' },
        ],
      },
      {
        type: 1,
        name: 'cake',
        description: 'Pick a cake',
        options: [
          { type: 3, name: 'kind', description: 'Which', required: true, autocomplete: true },
        ],
      },
      { type: 1, name: 'menu', description: 'Show the menu' },
    ],
  },
  { name: 'close', description: 'Close the café', default_member_permissions: '32' },
];

/** Real discord.js, logged in to a stand-in, with the sample commands registered. */
export async function logIn(standIn: StandIn, api: string, options: Partial<ClientOptions> = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api }, ...options });
  await Promise.all([once(client, 'clientReady'), client.login(standIn.token)]);
  await client.rest.put(Routes.applicationCommands(standIn.applicationId), { body: COMMANDS });
  return client;
}

export function button(label: string, more: object = {}) {
  return { type: 2, style: 2, label, custom_id: label.toLowerCase(), ...more };
}

export function row(...components: object[]) {
  return { type: 1, components } as never;
}
