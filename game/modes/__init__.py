"""The modes besides Classic. Each is set up through `app`, as a mod's would be."""
