import type en from "./en";

export default {
  intro: (site) =>
    `${site} no tiene cuentas, cookies, anuncios ni rastreadores, y sus páginas no cargan nada de otros sitios.`,
  server: "En el servidor de este sitio",
  rooms:
    "Una sala guarda los nombres que se escriben en ella, los intentos y las puntuaciones con sus tiempos, y la lista y las pistas del anfitrión. Conserva enteras sus últimas 10 partidas, y los nombres y puntuaciones de las últimas 100, también de quienes ya se han ido. Una partida a solas con reloj también es una sala, incluso contra bots.",
  readers:
    "Quienes están en una sala ven sus nombres y resultados, y también quien gestiona este sitio. Cualquiera que tenga el código puede entrar, salvo que la sala esté cerrada. Un reto copia nombres y resultados a una sala nueva.",
  dailies:
    "Los intentos de los juegos diarios y de práctica se envían para comprobarlos y no se guardan en el servidor.",
  howLong: "Durante cuánto tiempo",
  live: (idle) => `Una sala se borra ${idle} después de su último uso.`,
  open: (longest, week, whenIdle) =>
    `Una sala que se juega durante días, como unos deberes o un reto, está abierta hasta ${longest}. Se borra ${week} después de su fecha de cierre, o ${whenIdle} después de su último uso si eso es más tarde.`,
  copies:
    "Una sala borrada puede seguir más tiempo en las copias de seguridad, y en el diario de la base de datos hasta que este se reescriba.",
  browser: "En tu navegador",
  saves:
    "El último nombre que usaste, las llaves de tus salas, tus ajustes, tus partidas diarias y de práctica, y las listas que hayas escrito o guardado. Se quedan hasta que borres los datos de este sitio en tu navegador.",
  passphrase: "Si creas salas, también se guarda ahí la contraseña de este sitio.",
  address: "Tu dirección IP y los registros",
  limits:
    "El servidor mantiene tu dirección IP en memoria para contar conexiones y peticiones. Nunca se guarda con una sala ni con un nombre.",
  logs: "Los registros del juego contienen códigos de sala, números de jugador, tipos de acción y sus horas, pero no nombres ni intentos. Solo incluyen una dirección IP para avisar de un proxy que el servidor no conoce.",
  operator:
    "Quien gestiona este sitio decide cuánto tiempo se conservan los registros y las copias, y su servidor web puede registrar direcciones IP. Pregúntale por ello, o pídele que borre una sala.",
} satisfies typeof en;
