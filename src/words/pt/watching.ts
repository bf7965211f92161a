import type { Words } from '../en/index.ts';

export const watching: Words['watching'] = {
  command: 'Mesas abertas, para assistir ou jogar',
  title: 'Mesas abertas',
  buttons: {
    play: 'Reproduzir',
    stop: 'Parar',
    shareRound: 'Postar rodada',
    shareMatch: 'Postar partida',
  },
  noTables: 'Não há mesa aberta nos canais que você vê.',
  howToWatch: 'Toque em um canal para assistir à mesa dele.',
  partial: 'O Discord não disse quais canais você vê, então só este aparece.',
  tooManyPlaying:
    'Há replays demais rodando aqui. Use **Próxima** ou tente daqui a alguns minutos.',
  sharedBy: (name) => `Replay compartilhado por ${name}`,
  onlyTheEnd: 'só o final coube',
  painting: 'Desenhando a animação…',
  animationAlt: 'Uma animação das jogadas, uma a uma, com todas as pedras à mostra.',
  tooLarge: 'A animação é grande demais para o Discord. **Rever** ainda mostra cada jogada.',
  notSent: 'Não deu para enviar a animação. Tente de novo em um minuto.',
  shareLater: (when) =>
    `Você acabou de compartilhar um replay. Dá para compartilhar outro ${when}.`,
  mayNotSend: 'Você não pode enviar mensagens neste canal, então não posso compartilhar aqui.',
  shareBusy: 'Outras animações estão sendo desenhadas. Tente de novo em um minuto.',
};
