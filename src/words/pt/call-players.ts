import type { Words } from '../en/index.ts';

export const callPlayers: Words['callPlayers'] = {
  call: 'Chamar gente',
  callMe: 'Me chame para jogar',
  stop: 'Parar de me chamar',
  calling: (name, game) => `${name} procura gente para jogar: ${game}.`,
  listed: (hours) =>
    `Vou mencionar você quando uma mesa daqui chamar gente, no máximo uma vez a cada ${hours} horas. Se você ignorar as chamadas por semanas, elas param.`,
  listedButOff:
    'Você está na lista, mas ninguém pode chamar você enquanto seus desafios estiverem desativados.',
  stopped: 'Aqui não vou chamar você para jogar.',
  cooldown: (when) => `Já chamaram gente há pouco. A próxima chamada pode sair ${when}.`,
  nobodyListed:
    'Ninguém mais pediu para ser chamado. **Me chame para jogar** fica em `/domino help`.',
  nobodyFree:
    'Ninguém da lista pode ser chamado agora. Tente mais tarde, ou convide alguém você mesmo.',
  joinFirst: 'Aperte **Entrar** primeiro. Só quem está na mesa pode chamar gente.',
  noSeat: 'Esta mesa não tem lugar aberto.',
  privateThread: 'Não chamo ninguém para um tópico privado. Para isso, abra uma mesa em um canal.',
  inChat: {
    nobodyListed:
      'Ninguém mais pediu para ser chamado. **Me chame para jogar** fica na tela inicial.',
  },
};
