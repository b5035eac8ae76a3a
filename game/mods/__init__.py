"""Finding, loading, guarding and reloading mods."""
