import { coreText } from "../core/text";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Sentence } from "./Sentence";

interface Props {
  /** The title, and the label of the button that goes ahead. */
  action: string;
  warning: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ action, warning, onConfirm, onClose }: Props) {
  return (
    <Dialog title={action} onClose={onClose}>
      <p>
        <Sentence text={warning} />
      </p>
      <div class="row even">
        <Button onClick={onClose}>{coreText().cancel}</Button>
        <Button
          kind="primary"
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
