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
  open: 'Desafios',
  unmentioned: (names) => `Sem notificação: ${names}`,
  areOn: 'Aqui podem mencionar você com um desafio, um convite ou uma revanche.',
  areOff:
    'Aqui ninguém pode mencionar você para pedir uma partida. Para rever este botão, escolha você em **Mais** › **Desafiar**.',
  inChat: {
    areOff:
      'Aqui ninguém pode mencionar você para pedir uma partida. Para rever este botão, aperte **Desafios** nos **Ajustes** de qualquer mesa antes do jogo.',
  },
};
