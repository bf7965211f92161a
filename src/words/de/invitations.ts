import type { Words } from '../en/index.ts';
import { and } from './grammar.ts';

export const privateTable: Words['privateTable'] = {
  option: 'Nur wen du auswählst, spielt mit',
  open: 'Alle dürfen mitspielen',
  title: (game) => `Privater Tisch: ${game}`,
  menu: 'Leute einladen',
  waiting: 'Der Host lädt unter **Einstellungen** ein oder drückt **Computer dazu**.',
  awaiting: 'Die Gäste müssen noch **Annehmen** drücken.',
  invitation: (mentions, name) =>
    `${and(mentions)}: ${name} lädt an einen privaten Tisch ein. Mit **Annehmen** nimmst du Platz.`,
  declined: (name) => `${name} hat die Einladung abgelehnt.`,
  notInvited: (names) =>
    `${and(names)} habe ich nicht eingeladen: Bots spielen nicht mit, und Einladungen lassen sich ausschalten.`,
};

export const invitationSwitch: Words['invitationSwitch'] = {
  turnOff: 'Herausforderungen aus',
  turnOn: 'Herausforderungen an',
  open: 'Anfragen',
  unmentioned: (names) => `Nicht benachrichtigt: ${names}`,
  areOn: 'Andere können dich hier für eine Herausforderung, Einladung oder Revanche erwähnen.',
  areOff:
    'Niemand kann dich hier erwähnen, um nach einer Partie zu fragen. Diesen Knopf findest du wieder, wenn du unter **Mehr** › **Herausfordern** dich selbst wählst.',
  inChat: {
    areOff:
      'Niemand kann dich hier erwähnen, um nach einer Partie zu fragen. Diesen Knopf findest du vor jeder Partie unter **Einstellungen** bei **Anfragen** wieder.',
  },
};
