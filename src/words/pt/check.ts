import type { Words } from '../en/index.ts';
import { and } from './grammar.ts';

export const check: Words['check'] = {
  command: 'Teste como o bot e o Discord se entendem aqui',
  title: 'Teste do Discord',
  intro: 'Leva cerca de um minuto. Eu testo tudo de que o bot depende e apago o que publicar.',
  buttons: {
    go: 'Testar',
    skip: 'Pular',
    stop: 'Concluir',
    yes: 'Sim',
    no: 'Não',
    missed: 'Não sei',
    remove: 'Remover',
  },
  steps: {
    picture: 'Primeiro eu ponho uma imagem nesta mensagem e depois troco por outra.',
    dismissed:
      'Agora eu mando uma segunda mensagem privada. Ignore-a em até 6 segundos, pelo link abaixo dela; depois eu a edito.',
    deleted: 'Agora eu apago esta mensagem e continuo em uma nova.',
    channel:
      'Agora eu publico algumas mensagens de teste neste canal e abro um tópico. Outras pessoas podem vê-las por alguns segundos.',
    mention:
      'Por fim, eu menciono você neste canal por 6 segundos. Mude de canal assim que tocar no botão e veja se vem um contador, um som ou um aviso.',
    followUps: 'Agora envio cinco mensagens privadas para você e as apago.',
    guest:
      'Agora publico uma mensagem para alguém daqui que não adicionou o app. Peça que aperte o botão.',
  },
  pressRemove: 'Isto é um teste. Se você não adicionou este app, aperte o botão, por favor.',
  running: 'Testando…',
  ifStuck: 'Se nada mudar em 20 segundos, toque de novo ou pule a etapa.',
  dismissMe: 'Ignore esta mensagem agora, pelo link abaixo.',
  stillHere: 'Esta é a mensagem editada. Se você a ignorou, ela não deveria aparecer.',
  temporary: 'Esta é uma mensagem de teste da moderação. Ela some em alguns segundos.',
  questions: {
    'guest-press': 'A mensagem sumiu quando a pessoa apertou o botão?',
    'replace-picture': 'Você vê aqui uma única imagem, com um 6|6 grande?',
    'edit-dismissed': 'A mensagem ignorada continuou sumida?',
    'deleted-header': 'Há uma linha acima desta mensagem dizendo que a original foi excluída?',
    mention: 'Você recebeu uma notificação da menção?',
  },
  assumptions: {
    'first-response': {
      claim: 'Os toques têm resposta rápida',
      otherwise: 'Os toques falham depois de 3 s. Confira a conexão da hospedagem.',
    },
    upload: {
      claim: 'As imagens sobem rápido',
      otherwise: 'As imagens atrasam ou não chegam. Os botões continuam funcionando.',
    },
    'replace-picture': {
      claim: 'Dá para trocar uma imagem privada',
      otherwise: 'A mão descreve a imagem em texto ou mostra uma antiga.',
    },
    'edit-dismissed': {
      claim: 'Uma mão ignorada pode ser editada sem reaparecer',
      otherwise: 'Quem perder a mão de vista a recupera com `/domino hand`.',
    },
    'follow-up-deleted': {
      claim: 'As respostas funcionam com a original excluída',
      otherwise: 'A mão pode não vir sozinha. Busque-a com `/domino hand`.',
    },
    'deleted-header': {
      claim: 'Essas respostas levam a marca “excluída”',
      otherwise: 'Isso só afeta a aparência.',
    },
    'public-follow-up': {
      claim: 'Uma mensagem privada pode ter resposta pública',
      otherwise: 'As mesas precisam da permissão de enviar mensagens.',
    },
    'nonce-upload': {
      claim: 'Um envio repetido aparece uma vez só',
      otherwise: 'Depois de uma demora, a mesa pode aparecer duplicada por um instante.',
    },
    thread: {
      claim: 'Os tópicos funcionam',
      otherwise: 'Abra as mesas com `thread:False`.',
    },
    mention: {
      claim: 'Uma menção notifica',
      otherwise: 'Os lembretes chegam sem aviso. Confira suas configurações de notificação.',
    },
    'user-command': {
      claim: 'O comando de usuário está em dia',
      otherwise: 'Reinicie o bot.',
    },
    'user-select': {
      claim: 'Menus de pessoas funcionam',
      otherwise: 'Mesas privadas ficam vazias.',
    },
    'five-follow-ups': {
      claim: 'Cada toque permite mais cinco mensagens',
      otherwise: 'Mãos e lembretes podem não chegar sozinhos.',
    },
    'guest-press': {
      claim: 'Convidados podem apertar botões',
      otherwise: 'Todos precisam adicionar o app.',
    },
    'keep-picture': {
      claim: 'Um toque mantém a imagem no lugar',
      otherwise: 'A imagem pisca a cada jogada.',
    },
  },
  verdicts: {
    passed: 'Tudo funciona aqui.',
    partly: (tried, all) => `Sem falhas: ${tried} de ${all} testes feitos.`,
    failed: (failed, tried) => `Falha em ${failed} de ${tried} testes.`,
  },
  lacks: (permissions) => `Conceda-me ${and(permissions)} aqui e teste de novo.`,
  forBugReport: 'Para relatar um problema, copie isto:',
};
