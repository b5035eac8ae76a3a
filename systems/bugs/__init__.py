"""How bugs behave. These systems run in every mode, so a mod can put a bug in any cave."""
