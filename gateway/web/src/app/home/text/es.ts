import type en from "./en";

export default {
  title: "Tareas, ligas y equipos",
  overDays:
    "Si el anfitrión elige «En varios días», la partida sigue abierta hasta 30 días. Una tarea tiene todos sus retos a la vez. Una liga los trae día a día, y puedes recuperar los días perdidos.",
  ownPace:
    "Juega cuando quieras: la velocidad no cuenta. Puedes parar y seguir más tarde en el mismo navegador, y el inicio te lleva a tus salas abiertas.",
  teams:
    "El anfitrión puede repartir a los jugadores en 2 a 8 equipos. Cada cual juega en su tablero, y el equipo obtiene la media de los puntos de sus jugadores, así que uno pequeño también puede ganar.",
  wordLink: "Este enlace lleva siempre a la palabra del día. Puedes guardarlo o compartirlo:",
} satisfies typeof en;
