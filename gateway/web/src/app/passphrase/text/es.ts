import type en from "./en";

export default {
  title: "Crear salas en este sitio",
  why: "Para invitar a otras personas necesitas la contraseña de este sitio. Pídesela a quien lo gestiona.",
  changed: "La contraseña ha cambiado. Pide la nueva a quien gestiona este sitio.",
  label: "Contraseña",
  wrong: "Esa no es la contraseña. Revísala y prueba otra vez.",
  go: "Continuar",
  remembered: "Este navegador la recordará. No hace falta para unirse ni para jugar a solas.",
} satisfies typeof en;
