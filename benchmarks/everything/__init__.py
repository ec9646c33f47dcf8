"""The CPU time of every command, control and job."""
