// A shut menu shows what the bot last sent. The page would keep the ticks that it first saw.
// Replaces: state.publishedRevision = snapshot.publishedRevision;
state.publishedRevision = snapshot.publishedRevision;
for (const key of state.drafts.keys())
  if (key !== state.dropdown?.key)
    for (const kept of [state.drafts, state.selectDrafts, state.candidateIdentities,
      state.selectValidationRevisions, state.pendingSelectValidations]) kept.delete(key);

// A pick waits its turn behind a search for users, roles or channels. It would be dropped.
// Replaces: if (state.pendingAction || state.blocked) {
if (state.pendingAction || state.blocked) {
  return !setTimeout(() => state.dropdown === dropdown && commitDropdown(key), 50);

// Replaces: if (descriptor) queueCandidateQuery(
if (descriptor?.query) queueCandidateQuery(

// A menu keeps its last pick, and so ignores the same one again. Discord's starts afresh.
// Replaces: changed) dispatch("select", { control_key: key, values });
changed) {
  dispatch("select", { control_key: key, values });
  state.drafts.delete(key);
  state.selectDrafts.delete(key);
  localRender(true);
}
