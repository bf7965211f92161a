import type { Words } from '../en/index.ts';

export const solo: Words['solo'] = {
  command: 'Jogue em particular contra um robô',
  option: 'Qual rival; o 1 é o mais fácil',
  styles: {
    bit: 'Gosta de pedras baixas e não tem plano.',
    duo: 'Joga uma carroça sempre que pode.',
    echo: 'Insiste sempre no seu melhor número.',
    servo: 'Lembra dos seus passes e se aproveita.',
    radar: 'Deduz suas pedras, vez sim, vez não.',
    zenith: 'Pensa cada jogada até o fim.',
  },
  against: (game, name) => `${game} contra ${name}`,
  rung: (n, rivals) => `Rival ${n} de ${rivals}.`,
  partner: (name) => `${name} faz dupla com você.`,
  hintWarning: 'Vitória com dicas fica marcada.',
  waits: 'Só você vê esta partida. Ela espera um dia por jogada, e `/domino solo` a traz de volta.',
  underWay: (game, name) =>
    `Você está no meio de ${game} contra ${name}. **Minha mão** continua; **Nova partida** desiste dela.`,
  won: (name, n, rivals) => `Você venceu ${name}, rival ${n} de ${rivals}.`,
  wonHinted: (name, n, rivals) => `Você venceu ${name} com dicas, rival ${n} de ${rivals}.`,
  next: (name, style) => `Agora vem ${name}. ${style}`,
  top: 'Não há rival mais forte. `/domino start` abre uma mesa para a sua turma.',
  lost: (name) => `Desta vez você não venceu ${name}. **Análise** procura jogadas melhores.`,
  unfinished: 'Esta partida não foi até o fim e não conta.',
  play: (name) => `Contra ${name}`,
  label: 'Solo',
  home: '**Solo** é uma partida particular contra um robô.',
  start: 'Contra um robô',
  choose: 'Escolha um rival',
  otherGames: 'Jogar outro jogo…',
  beaten: (n, rivals) => `Rivais vencidos: ${n} de ${rivals}`,
  score: (wins, games) => `Venceu ${wins} de ${games}`,
  unplayed: 'Sem partidas',
  hinted: 'com dicas',
  inChat: {
    waits:
      'Só você vê esta partida. Ela espera um dia por jogada, e o botão ou comando que a começou a traz de volta.',
    top: 'Não há rival mais forte.',
  },
};
