"""What every game shows: the private panel, posts and rules pages."""
