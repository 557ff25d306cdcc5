// Keeps the player supplied with frames from ui/routes.py, one request at a time.

import { unpack } from "./reel.js";

const UNFETCHED = [
  "This step did not come from the server.",
  "Your data is still in place. Go back or forward to try again.",
];

export class Fetcher {
  request = null; // the one that is out

  /** `onExpired` is called when the server no longer has the run, as after a restart. */
  constructor(player, onExpired) {
    Object.assign(this, { player, onExpired });
  }

  /** Ask for whatever the player lacks. Each answer changes the player, which calls this again. */
  async topUp(ticket) {
    const { reel, step, stops, lacksQuestions, root } = this.player;
    if (this.request?.ticket === ticket && this.request.reel === reel) return;
    this.request = null; // an answer about another run is of no use now

    const steps = reel.wanted(step, stops);
    const questions = lacksQuestions || (!steps.length && !reel.questions && reel.outline.classroom);
    root.toggleAttribute("data-settled", !steps.length && !questions);
    if (!root.isConnected || root.hasAttribute("data-settled")) return;

    const request = (this.request = { ticket, reel });
    const packed = await this.ask(ticket, { steps, questions }).catch(() => null);
    if (this.request !== request) return;
    this.request = null;
    if (packed) this.player.receive(packed);
    else if (root.ariaBusy === "true") this.player.words.say(...UNFETCHED);
  }

  async ask(ticket, wanted) {
    const headers = { "Stepmine-Ticket": ticket };
    const response = await fetch(`player/frames?${new URLSearchParams(wanted)}`, { headers });
    if (response.status === 404 && this.expired !== ticket) {
      this.expired = ticket;
      this.onExpired();
    }
    return response.ok ? unpack(new Uint8Array(await response.arrayBuffer())) : null;
  }
}
