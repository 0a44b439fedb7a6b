// SimCord follows new messages only from the very foot of the page, and a message taller than
// the window is enough to lose that place. In the demo every new message comes of something the
// visitor did, so it is always brought into view.
import { initTimeline as initStock } from "/stock-timeline.js";

export function initTimeline(options) {
  const stock = initStock(options);
  const pane = options.ui.timeline;
  let newest = 0n;

  function renderChannelTimeline(snapshot, previousTargetId, force) {
    const last = BigInt(snapshot.timeline?.at(-1) ?? 0);
    const arrived = last > newest;
    // SimCord scrolls to its target message unless it is told that the target is the same.
    const media = stock.renderChannelTimeline(
      snapshot, arrived ? snapshot.targetId : previousTargetId, force,
    );
    if (arrived) {
      newest = last;
      pane.scrollTop = pane.scrollHeight;
      stock.begin(); // Takes this as the place to keep.
    } else {
      // SimCord waits a frame for this, and a redraw in that frame would keep the wrong place.
      stock.reconcileScrollIntent();
    }
    return media;
  }

  function reset() {
    newest = 0n;
    stock.reset();
  }

  return { ...stock, renderChannelTimeline, reset };
}
