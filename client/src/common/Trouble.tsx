import { BAD_LINK, isGuest } from "./access";

/** A whole page that says why it has nothing to show. */
export function Trouble({ message }: { message: string }) {
  return (
    <main class="trouble">
      <p role="alert">{message}</p>
      {message !== BAD_LINK && !isGuest() && <a href="#/">Back to the first page</a>}
    </main>
  );
}
