import { useSettings } from "../lobby/useSettings";
import { AddTimeButton, TimeAddedNotice } from "./HostControls";
import { ReactionBar } from "./ReactionBar";
import { Recap } from "./Recap";
import { AdvanceSwitch, DisplaySwitches } from "./Switches";
import { TooFewRounds } from "./TooFewRounds";
import { Watching } from "./Watching";

export { default as styles } from "./show.css?url";

function Menu() {
  const part = useSettings();
  return (
    <>
      <AddTimeButton />
      <DisplaySwitches {...part} />
    </>
  );
}

function Options() {
  const part = useSettings();
  return (
    <>
      <AdvanceSwitch {...part} />
      <DisplaySwitches {...part} />
    </>
  );
}

function Rounds() {
  return <TooFewRounds {...useSettings()} />;
}

const PARTS = {
  menu: Menu,
  notices: TimeAddedNotice,
  options: Options,
  reactions: ReactionBar,
  recap: Recap,
  rounds: Rounds,
  watching: Watching,
};

export default function Parts({ part }: { part: keyof typeof PARTS }) {
  const Part = PARTS[part];
  return <Part />;
}
