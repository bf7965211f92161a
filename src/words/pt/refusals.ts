import type { Words } from '../en/index.ts';
import { bookingRefusals } from './booking.ts';
import { or } from './grammar.ts';

export const refusals: Words['refusals'] = {
  plain: {
    ...bookingRefusals,
    'no-table': 'Não há mesa neste canal.',
    'match-over': 'Essa partida acabou.',
    'not-dealt': 'O jogo ainda não começou. Quem organiza toca em **Distribuir**.',
    'already-dealt':
      'As pedras já foram distribuídas. Você pode assistir e entrar na próxima partida.',
    'not-seated': 'Você não está jogando nesta mesa.',
    resigned: 'Você desistiu desta partida, então só pode assistir.',
    'has-left': 'Você deixou esta partida.',
    removed: 'Quem organiza tirou você desta mesa, e só essa pessoa pode deixar você voltar.',
    'own-invitation':
      'Este convite é seu, então quem responde são os convidados. **Sair da mesa** libera o seu lugar.',
    'not-invited': 'Esse convite não é para você.',
    private: 'Esta mesa é privada. Peça um convite a quem organiza.',
    'partner-not-invited':
      'Esta mesa é privada, então quem organiza precisa convidar sua dupla antes.',
    'has-partner':
      'Isso separaria uma dupla já combinada. Antes, alguém dela precisa apertar **Trocar de dupla**.',
    'not-accepted': 'Nem todo mundo aceitou ainda. Espere, ou tire quem falta em **Ajustes**.',
    'not-shown-up':
      'Você ainda não assumiu seu lugar nesta mesa. Toque em **Minha mão** para assumir e ver suas pedras.',
    'vote-changed':
      'Alguém saiu ou voltou nesse meio-tempo, então nada foi encerrado. Olhe a mesa e decida de novo.',
    'seat-gone': 'Esse lugar já está vazio.',
    'uneven-teams':
      'Cada dupla precisa de duas pessoas: abra **Ajustes** para **Trocar de dupla**.',
    'no-teams': 'Este jogo não tem duplas. Para ter, use a opção `teams:true`.',
    stale: 'O jogo já tinha andado, então esse toque não valeu. Agora está assim.',
    'late-command': 'Esse comando chegou atrasado e o jogo já tinha andado, então não valeu.',
    'round-over': 'Esta rodada acabou. Toque em **Próxima rodada** quando quiser.',
    'must-play': 'Você tem uma pedra que serve, então precisa jogar.',
    'nothing-to-draw': 'Não há o que comprar. Jogue uma pedra que sirva.',
    'too-few-players':
      'O jogo precisa de duas pessoas. Espere alguém **Entrar** ou toque em **Chamar robô**.',
    'too-many-players': 'Cabem no máximo oito na mesa.',
    'needs-target':
      'Este jogo precisa de um fim: defina `target` acima de 0, `rounds` ou `minutes`.',
    'six-love-needs-one': 'O seis a zero conta rodadas, não pintas.',
    'capicua-needs-line': 'A capicua precisa de uma linha com duas pontas.',
    'minutes-on-slow-clock':
      'Limite de tempo não combina com o relógio lento. Escolha um mais rápido ou use `minutes:0`.',
  },
  channelBusy: (link) => `Este canal já tem uma mesa: ${link}`,
  tooManyTables: (most) =>
    `Este servidor já tem ${most} mesas, que é o limite. Tente de novo quando uma terminar.`,
  notHost: (host) => `Só quem organiza, ${host}, pode fazer isso.`,
  notYourTurn: (name) => `Ainda não: é a vez de ${name}.`,
  notATile: (text, set) =>
    `Não entendi “${text}” como uma pedra do duplo ${set}. Digite dois números com um hífen ou escolha na lista.`,
  notInHand: (tile) => `Você não tem ${tile}. Veja suas pedras em **Minha mão**.`,
  mustLead: (tile) => `Nesta rodada, a saída tem que ser com ${tile}.`,
  doesNotFit: (tile, open) => `${tile} não serve. Você precisa de uma pedra com ${or(open)}.`,
  doubleFirst: 'A carroça aberta vem primeiro.',
  noSuchEnd: (tile, end) => `${tile} não serve em “${end}”. Tire \`end\` para ver onde serve.`,
  teamsNeedFour: (seats) =>
    `Jogo de duplas pede exatamente quatro pessoas, não ${seats}. Mude os lugares ou escolha um jogo sem duplas.`,
  setTooSmall: (seats, ways) =>
    `Com este dominó e este tamanho de mão, não há pedras para ${seats} pessoas: é preciso ${or(ways)}.`,
  fixedRule: (game, option, takes) =>
    `${game} não tem a opção ${option}. Tire-a ou use ${or(takes)}.`,
  tooManyRounds: (most) =>
    `Cada rodada precisa da sua carroça, então este dominó dá para ${most} rodadas no máximo. Escolha menos, ou um \`set\` maior.`,
  needsTeams: (option) => `${option} é uma regra para duplas.`,
  unknownValue: (option, text, values) => `${option} não pode ser “${text}”. Use ${or(values)}.`,
  wrongChannel: (channels) => `Neste servidor, as mesas são abertas em ${or(channels)}.`,
  notAPlayer: 'Só quem jogou pode pedir revanche.',
  readOnly: 'Você não pode escrever neste canal, então não dá para abrir uma mesa aqui.',
  needsManager: 'Isso exige a permissão Gerenciar servidor.',
  busy: 'Tem muito movimento agora, e as partidas vêm primeiro. Tente de novo em alguns segundos.',
  tooFast: 'Assim eu não acompanho. Espere alguns segundos.',
  unknown: 'Não conheço esse botão ou comando.',
  storeDown:
    'Meu banco de dados não respondeu, então não sei se deu certo. Olhe a mesa e tente de novo daqui a pouco; um botão nunca conta duas vezes.',
  damaged:
    'Os dados desta mesa estão danificados, e o jogo não pode continuar. A moderação pode removê-la com `/domino end`.',
  fault: 'Algo deu errado do meu lado. Tente de novo.',
  misfit: (tile) => `${tile} não serve.`,
  gameSeats: (seats) => `Este jogo é para ${seats} pessoas. Mude os lugares ou escolha outro jogo.`,
  locked: (tile, numbers) =>
    `${tile} não pode ir no ${or(numbers)} enquanto essa carroça não estiver na mesa.`,
};
