"""The Trials' levels: their files, their share codes and their packs. docs/levels.md has more."""
