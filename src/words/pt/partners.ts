import type { Words } from '../en/index.ts';

export const partners: Words['partners'] = {
  option: 'Com quem você faz dupla',
  asksInLobby: (mention, name) => `${mention}: ${name} sentou à mesa e quer fazer dupla com você.`,
  accepted: (name, mention) => `${name} faz dupla com ${mention}.`,
  declined: (name, mention) => `${name} não faz dupla com ${mention} desta vez.`,
  askedAnother: 'Esta pergunta é para outra pessoa.',
  botPartner: 'Um bot não pode ser seu parceiro. Escolha uma pessoa.',
  cannotAsk:
    'Aqui o Discord mostra minhas respostas só para você, então não posso chamar ninguém. Tire `partner`.',
  ownPartner: 'Você não pode ser seu próprio parceiro. Escolha outra pessoa.',
};
