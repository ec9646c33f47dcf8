"""The game in English: typed moves, narration, and the reasons for a refusal."""
