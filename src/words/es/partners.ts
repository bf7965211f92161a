import type { Words } from '../en/index.ts';

export const partners: Words['partners'] = {
  option: 'Con quién haces pareja',
  asksInLobby: (mention, name) => `${mention}: ${name} se sentó y te quiere de pareja.`,
  accepted: (name, mention) => `${name} hace pareja con ${mention}.`,
  declined: (name, mention) => `${name} no hace pareja con ${mention} esta vez.`,
  askedAnother: 'Esta pregunta es para otra persona.',
  botPartner: 'Un bot no puede ser tu pareja. Elige a una persona.',
  cannotAsk:
    'Aquí Discord solo te muestra a ti mis respuestas, así que no puedo preguntar a nadie. Quita `partner`.',
  ownPartner: 'No puedes ser tu propia pareja. Elige a otra persona.',
};
