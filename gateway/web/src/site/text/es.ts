// The home page, help and credits.
import type en from "./en";

export default {
  slogan: "Seis intentos. Un ganador.",
  pitch: "Juegos de adivinar para amigos y clases. Sin cuenta.",
  art: { guess: "grano", colours: "gyyy-", answer: "ganar" },
  wordPitch: "Las mismas palabras para todos. ¿Quién acierta antes?",
  geoPitch: "Adivina el país por su silueta, con distancias y flechas.",
  hostRoom: "Crear una sala",
  hostGeo: "Crear una sala de geografía",
  solo: "Jugar a solas",
  soloOptions: "Opciones en solitario",
  raceBots: "Contra 3 bots",
  daily: "País del día",
  practice: "Práctica",
  code: "Código o enlace",
  join: "Entrar",
  backTo: (code: string) => `Volver a la sala ${code}`,
  backToSolo: "Volver a tu partida en solitario",
  yourName: "Tu nombre",
  host: "Anfitrión",
  player: "Jugador",
  playToo: "Yo también juego",
  playTooHint: "Desactívalo para dirigir la partida de una clase.",
  create: "Crear sala",
  goHome: "Inicio",
  notFound: "Página no encontrada",
  notFoundAdvice: "Revisa la dirección o escribe el código de una sala.",
  open: {
    kinds: { homework: "Tarea", league: "Liga", challenge: "Desafío", catchUp: "Recuperación" },
    until: (date: string) => `Abierta hasta el ${date}`,
    live: "En directo",
    closes: "Cierra",
  },
  modes: {
    marathon: {
      name: "Maratón",
      rule: "Menos intentos, más puntos: 6 al primero, 1 al sexto.",
      ties: "Empate: más aciertos, menos intentos, último acierto anterior.",
    },
    race: {
      name: "Carrera",
      rule: "Un punto por acierto. La rapidez decide el resto.",
      ties: "Empate: último acierto anterior, menos intentos.",
    },
    survival: {
      name: "Supervivencia",
      rule: "Un punto por acierto. Un fallo y quedas fuera.",
      ties: "Empate: menos intentos, último acierto anterior.",
    },
    blitz: {
      name: "Blitz",
      rule: "Rondas cortas, todos a la vez. Hasta 6 puntos, y 3, 2, 1 extra para los más rápidos.",
      ties: "Empate: más rondas ganadas, menos tiempo, menos intentos.",
    },
    knockout: {
      name: "Eliminación",
      rule: "Todos a la vez. Tras cada ronda cae el último cuarto, hasta que solo queda uno.",
      ties: "Caer más tarde da mejor puesto. En una ronda: acertar, menos intentos, acertar antes.",
    },
  },
  help: {
    title: "Cómo se juega",
    words:
      "Descubre la palabra oculta en seis intentos. Tras cada uno, las fichas cambian de color y de forma. Una palabra que el juego no conoce no cuenta.",
    exampleGuess: "saber",
    example:
      "Aquí la palabra es SUELO. Una hoja verde está en su sitio, un disco amarillo va en otro, una ficha gris sobra. Una letra repetida solo se ilumina dos veces si la palabra tiene dos.",
    letters:
      "Hay palabras en español, inglés, francés, alemán y portugués. Las tildes no cuentan, pero la Ñ es una letra en español, igual que Ä, Ö y Ü en alemán. ß se escribe SS y Œ, OE.",
    hard: "En el modo difícil, cada intento debe mantener las letras verdes en su sitio y usar las amarillas.",
    places:
      "En geografía adivinas un país por su silueta, su bandera o su capital, en seis intentos. Cada uno indica la distancia y la dirección de la respuesta.",
    daily:
      "Un país al día, el mismo para todos, y uno nuevo a medianoche. Ves su silueta y tienes seis intentos. Cada fallo indica la distancia, la dirección y la cercanía.",
    roomsTitle: "Jugar juntos",
    rooms:
      "El anfitrión comparte un enlace o un código, elige un modo y empieza. Todos tienen los mismos retos en el mismo orden. Puedes llegar tarde, o recargar sin perder nada. Saltar cuenta como fallo.",
    secrets:
      "Tus rivales solo ven tus colores hasta el final. Las respuestas siguen en el servidor mientras las buscas.",
    level: "Si nada separa a dos jugadores, comparten puesto.",
  },
  credits: {
    title: "Créditos",
    about:
      "Six Tries es software libre con licencia MIT, sin relación con Wordle, The New York Times, Worldle ni otros juegos parecidos.",
    words: "Palabras y significados",
    wordsByModel:
      "Un modelo de lenguaje eligió las respuestas y escribió muchos de los significados. Ningún hablante nativo los ha revisado.",
    places: "Mapas, nombres y banderas",
    pages: "Fuentes y código",
    licences: "Licencias de fuentes y código",
  },
} satisfies typeof en;
