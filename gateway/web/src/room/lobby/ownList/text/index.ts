import { roomText } from "../../../text";

/** Part of the room's catalogue, so that a language is one file less to fetch. */
export const listText = () => roomText().listDialog;
