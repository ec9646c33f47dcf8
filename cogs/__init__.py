"""Discord in, Discord out. Each folder holds one feature's commands, controls and screens."""
