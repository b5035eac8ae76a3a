"""Each upgrade's figures in a scene that suits it: `python -m benchmarks.scenes [NAME...]`."""

import sys

from tests.systems.upgrades.scenes import all_scenes, measure

if __name__ == "__main__":
    scenes = all_scenes()
    print("| upgrade or bonus | its scene measures | without, and at each level |\n|---|---|---|")
    for name in sys.argv[1:] or scenes:
        scene = scenes[name]
        figures = (measure(scene, level) for level in range(len(scene.figures)))
        print(f"| {name} | {scene.measures} | {', '.join(f'{one:.4g}' for one in figures)} |")
