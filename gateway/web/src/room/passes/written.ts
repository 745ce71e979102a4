/** "K7QM2-ABCD-EFGH". With the room's code in front, it also works on the home page. */
export const written = (code: string, pass: string) =>
  [code, pass.slice(0, 4), pass.slice(4)].join("-");
