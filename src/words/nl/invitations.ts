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
  open: 'Uitdagingen',
  unmentioned: (names) => `Geen melding gestuurd: ${names}`,
  areOn: 'Anderen kunnen je hier noemen voor een uitdaging, uitnodiging of revanche.',
  areOff:
    'Niemand kan je hier noemen om een partij te vragen. Kies jezelf onder **Meer** › **Uitdagen** om deze knop later terug te krijgen.',
  inChat: {
    areOff:
      'Niemand kan je hier noemen om een partij te vragen. Deze knop vind je voor elke partij terug bij **Instellingen**, onder **Uitdagingen**.',
  },
};
