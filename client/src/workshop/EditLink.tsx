import { useAttempt } from "../common/api";
import { addressOf, editCopy, fileOf } from "./addresses";

/** From the first page to the workshop, with the scenario that is chosen there. */
export function EditLink({ scenario }: { scenario: string }) {
  const { attempt, isBusy, problem } = useAttempt();
  const file = fileOf(scenario);
  const edit = async () => (file ? location.assign(addressOf(file)) : editCopy(scenario));
  return (
    <>
      <button type="button" disabled={isBusy} onClick={() => attempt(edit)}>
        {file ? "Edit it" : "Edit a copy"}
      </button>{" "}
      in <a href={addressOf()}>the workshop</a>
      {problem && (
        <span class="problem" role="alert">
          {" "}
          {problem}
        </span>
      )}
    </>
  );
}
