import type en from "./en";

export default {
  title: "Criar salas neste site",
  why: "Para convidar outras pessoas você precisa da senha deste site. Peça a quem o administra.",
  changed: "A senha mudou. Peça a nova a quem administra este site.",
  label: "Senha",
  wrong: "Essa não é a senha. Confira e tente de novo.",
  go: "Continuar",
  remembered:
    "Este navegador vai guardá-la. Não é preciso senha para entrar numa sala nem para jogar a sós.",
} satisfies typeof en;
