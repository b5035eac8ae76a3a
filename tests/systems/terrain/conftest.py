from tests.systems.studio import painted, still, studio, without  # noqa: F401
