"""What a Raid's stages are like to fly: `python -m benchmarks.fight`. See docs/performance.md."""
