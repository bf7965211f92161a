import type { Words } from '../en/index.ts';

export const home: Words['home'] = {
  title: 'Dominó',
  intro: '**Jogar** abre uma mesa aqui, para a turma entrar.',
  tiles: 'Só você vê suas pedras. Toque em uma para jogá-la.',
  play: 'Jogar',
  myGames: 'Minhas mesas',
  alone: 'Partida solo',
  post: 'Publicar',
  posted: 'Publicado. Fixe a mensagem, e qualquer pessoa joga por ela sem digitar.',
  mayNotPost: 'Só alguém da moderação que possa escrever neste canal pode publicar isso.',
  challenge: 'Desafiar',
  stats: 'Meus números',
  history: 'Histórico',
  tournament: 'Novo torneio',
  rules: 'Regras',
  commands: 'Comandos',
  more: '**Comandos** mostra tudo o que dá para digitar, e **Privacidade**, o que guardo sobre você.',
  policy: 'Política de privacidade',
  report: 'Relatar um problema',
  privacyTitle: 'Privacidade',
  privacy: (days) =>
    `Guardo seu ID e seu nome do Discord com suas partidas e ratings, em separado para cada servidor ou conversa, e nunca leio suas mensagens. As partidas ficam guardadas por ${days} dias. **Apagar meus dados** apaga seus dados. Os limites de menções ficam por um dia. Para outros assuntos, fale com quem hospeda este bot.`,
};
