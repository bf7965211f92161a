import type { Words } from '../en/index.ts';
import { and } from './grammar.ts';

export const privateTable: Words['privateTable'] = {
  option: 'Só entra quem você escolher',
  open: 'Qualquer pessoa pode entrar',
  title: (game) => `Mesa privada: ${game}`,
  menu: 'Convidar pessoas',
  waiting: 'Quem organiza convida em **Ajustes**, ou aperta **Chamar robô**.',
  awaiting: 'Esperando os convidados: é só **Aceitar**.',
  invitation: (mentions, name) =>
    `${and(mentions)}: ${name} convida você para uma mesa privada. É só **Aceitar** para entrar.`,
  declined: (name) => `${name} recusou o convite.`,
  notInvited: (names) =>
    `Não convidei ${and(names)}: bots não jogam, e cada pessoa pode desativar os convites.`,
};

export const invitationSwitch: Words['invitationSwitch'] = {
  turnOff: 'Desativar desafios',
  turnOn: 'Ativar desafios',
  areOn: 'Aqui podem desafiar você e convidar você para mesas privadas.',
  areOff:
    'Aqui ninguém pode desafiar você nem convidar você para uma mesa privada. Para rever este botão, escolha você em `/domino challenge`.',
};
