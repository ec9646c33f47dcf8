// A new message is scrolled to, and stays in sight until the reader scrolls up. The page would let
// go whenever a picture or the message box changed its height.
// Replaces: state.scrollIntent = snapshot.targetId &&
state.scrollIntent = hasNewTail ? { policy: "bottom" } : snapshot.targetId &&

// Replaces: <= 1 ? "bottom"
<= 1 || (state.scrollIntent?.policy === "bottom"
  && state.end !== ui.timeline.scrollHeight - ui.timeline.clientHeight) ? "bottom"

// Replaces: = ui.timeline.scrollHeight - ui.timeline.clientHeight;
= state.end = ui.timeline.scrollHeight - ui.timeline.clientHeight;

// Another user's view opens on the newest message too, and not on the first.
// Replaces: hasNewTail = previousIds.length > 0 &&
hasNewTail =

// Opening a menu redraws every message. Only those with a menu or a spoiler can differ.
// Replaces: if (force || record.fingerprint !== value) {
const isLocal = record.element.querySelector(".preview-select, .spoiler-content");
if ((force && isLocal) || record.viewer !== snapshot.viewerId || record.fingerprint !== value) {
  record.viewer = snapshot.viewerId;
