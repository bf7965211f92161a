import type { Words } from '../en/index.ts';

export const callPlayers: Words['callPlayers'] = {
  call: 'Llamar gente',
  callMe: 'Avísame para jugar',
  stop: 'No avisarme más',
  calling: (name, game) => `${name} busca gente para jugar: ${game}.`,
  listed: (hours) =>
    `Te mencionaré cuando una mesa de aquí llame gente, como mucho una vez cada ${hours} horas. Si ignoras los avisos durante semanas, se acaban.`,
  listedButOff:
    'Estás en la lista, pero nadie puede avisarte mientras tengas los retos desactivados.',
  stopped: 'Aquí no te avisaré para jugar.',
  cooldown: (when) => `Hace poco ya se llamó gente. Se podrá volver a llamar ${when}.`,
  nobodyListed: 'Nadie más ha pedido que le avisen. **Avísame para jugar** está en `/domino help`.',
  nobodyFree: 'Ahora no puedo avisar a nadie de la lista. Prueba más tarde, o invita tú a alguien.',
  joinFirst: 'Pulsa primero **Sentarme**. Solo quien está en la mesa puede llamar gente.',
  noSeat: 'Esta mesa no tiene puestos abiertos.',
  privateThread: 'No llamo a nadie a un hilo privado. Para eso, abre una mesa en un canal.',
  inChat: {
    nobodyListed:
      'Nadie más ha pedido que le avisen. **Avísame para jugar** está en la pantalla de inicio.',
  },
};
