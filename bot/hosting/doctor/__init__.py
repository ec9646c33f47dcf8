"""What `monstertable doctor` checks: this machine, the token and a channel."""
