"""Whether the Raid is worth many runs: `python -m benchmarks.depth`. See docs/performance.md."""
