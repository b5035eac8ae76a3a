"""Frame systems: they read the rules' state and draw it, with no GL of their own."""
