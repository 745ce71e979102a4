import { createSaveStore } from "../saveStore";
import { FORMAT } from "./format";

export const saves = createSaveStore(FORMAT);
export const { save, freshSave, changeSave } = saves;
