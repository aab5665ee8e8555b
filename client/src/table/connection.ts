import type { AskPreview, GivePlans, PreviewAnswer, Refusal, ToPage, Update } from "../wire";

const CLOSED_NO_SUCH_TABLE = 4404;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

export interface Listener {
  onUpdate(update: Update): void;
  /** A refusal that answers no question of the page's. */
  onRefusal(refusal: Refusal): void;
  onLost(): void;
  /** The table is gone for good. */
  onGone(reason: string): void;
}

/** A table's socket. It reconnects by itself, and matches answers to questions. */
export class Connection {
  private socket: WebSocket;
  private waiting = new Map<number, (answer: ToPage) => void>();
  private lastId = 0;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;

  constructor(
    private table: string,
    private listener: Listener,
  ) {
    this.socket = this.open();
  }

  close(): void {
    clearTimeout(this.retry);
    this.socket.onclose = null;
    this.socket.close();
  }

  give(plans: GivePlans["plans"]): Promise<Update | Refusal> {
    return this.ask({ type: "plans", id: ++this.lastId, plans });
  }

  preview(query: AskPreview["query"]): Promise<PreviewAnswer | Refusal> {
    return this.ask({ type: "preview", id: ++this.lastId, query });
  }

  private ask<Answer extends ToPage>(message: GivePlans | AskPreview): Promise<Answer> {
    return new Promise<ToPage>((resolve) => {
      this.waiting.set(message.id, resolve);
      if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
      else this.giveUpWaiting();
    }) as Promise<Answer>;
  }

  private open(): WebSocket {
    const address = new URL(`/api/tables/${encodeURIComponent(this.table)}/socket`, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => this.recover(event);
    return socket;
  }

  private receive(message: ToPage): void {
    if (message.type === "update") {
      this.retryMs = FIRST_RETRY_MS;
      this.listener.onUpdate(message);
    }
    if (message.id !== null) {
      this.waiting.get(message.id)?.(message);
      this.waiting.delete(message.id);
    } else if (message.type === "refusal") {
      this.listener.onRefusal(message);
    }
  }

  private recover(closed: CloseEvent): void {
    this.giveUpWaiting();
    if (closed.code === CLOSED_NO_SUCH_TABLE) {
      this.listener.onGone(closed.reason);
      return;
    }
    this.listener.onLost();
    this.retry = window.setTimeout(() => {
      this.socket = this.open();
    }, this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
  }

  private giveUpWaiting(): void {
    for (const [id, resolve] of this.waiting) {
      resolve({ type: "refusal", id, message: "The server can't be reached.", rule: null });
    }
    this.waiting.clear();
  }
}
