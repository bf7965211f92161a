import type { Words } from '../en/index.ts';
import { and } from './grammar.ts';

export const privateTable: Words['privateTable'] = {
  option: 'Alleen wie jij kiest doet mee',
  open: 'Iedereen mag meedoen',
  title: (game) => `Privétafel: ${game}`,
  menu: 'Spelers uitnodigen',
  waiting: 'De host nodigt spelers uit bij **Instellingen**, of drukt op **Computer erbij**.',
  awaiting: 'De gasten moeten nog op **Accepteren** drukken.',
  invitation: (mentions, name) =>
    `${and(mentions)}: ${name} nodigt je uit aan een privétafel. Met **Accepteren** schuif je aan.`,
  declined: (name) => `${name} heeft de uitnodiging afgeslagen.`,
  notInvited: (names) =>
    `Ik heb ${and(names)} niet uitgenodigd: bots spelen niet mee, en iedereen kan uitnodigingen uitzetten.`,
};

export const invitationSwitch: Words['invitationSwitch'] = {
  turnOff: 'Uitdagingen uitzetten',
  turnOn: 'Uitdagingen aanzetten',
  areOn: 'Anderen kunnen je hier uitdagen en aan een privétafel uitnodigen.',
  areOff:
    'Niemand kan je hier uitdagen of aan een privétafel uitnodigen. Kies jezelf in `/domino challenge` om deze knop later terug te krijgen.',
};
