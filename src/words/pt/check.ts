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
  otherwise: {
    'first-response': 'Os toques falham depois de 3 s. Confira a conexão da hospedagem.',
    upload: 'As imagens atrasam ou não chegam. Os botões continuam funcionando.',
    'replace-picture': 'A mão descreve a imagem em texto ou mostra uma antiga.',
    'edit-dismissed': 'Quem perder a mão de vista a recupera com `/domino hand`.',
    'follow-up-deleted': 'A mão pode não vir sozinha. Busque-a com `/domino hand`.',
    'deleted-header': 'Isso só afeta a aparência.',
    'public-follow-up': 'As mesas precisam da permissão de enviar mensagens.',
    'nonce-upload': 'Depois de uma demora, a mesa pode aparecer duplicada por um instante.',
    thread: 'Abra as mesas com `thread:False`.',
    mention: 'Os lembretes chegam sem aviso. Confira suas configurações de notificação.',
    'user-command': 'Reinicie o bot.',
    'user-select': 'Mesas privadas ficam vazias.',
    'five-follow-ups': 'Mãos e lembretes podem não chegar sozinhos.',
    'guest-press': 'Todos precisam adicionar o app.',
    'keep-picture': 'A imagem pisca a cada jogada.',
  },
  verdicts: {
    passed: 'Tudo funciona aqui.',
    partly: (tried, all) => `Sem falhas: ${tried} de ${all} testes feitos.`,
    failed: (failed, tried) => `Falha em ${failed} de ${tried} testes.`,
  },
  lacks: (permissions) => `Conceda-me ${and(permissions)} aqui e teste de novo.`,
  forBugReport: 'Para relatar um problema, copie isto:',
};
