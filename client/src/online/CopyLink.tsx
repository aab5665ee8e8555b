import { useState } from "preact/hooks";
import { copyText } from "../common/clipboard";

export function CopyLink({ link, label }: { link: string; label: string }) {
  const [copied, setCopied] = useState<string>();
  return (
    <>
      <input
        class="link"
        readOnly
        value={link}
        aria-label={label}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button
        type="button"
        class="primary copy"
        onClick={() => copyText(link) && setCopied(link)}
        onBlur={() => setCopied("")}
      >
        {copied === link ? "Copied" : "Copy link"}
      </button>
    </>
  );
}
