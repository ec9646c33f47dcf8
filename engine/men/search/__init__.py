"""Looking ahead: what `master` and the review share. It needs numpy, so only workers import it."""
