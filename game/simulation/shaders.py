"""Puts the mods' shaders on a frame. Only a painter can tell whether one compiles."""

from collections.abc import Callable

from game.mods.declared import Declared
from game.mods.failure import MAX_CAUSE, Failure
from game.simulation.run import Run
from systems import Frame
from systems.frame.shader import Shader, ShaderError


def show_shaders(run: Run, frame: Frame, compile: Callable[[Shader], object]) -> None:
    """Before `frame.finish()`. A mod whose shader is refused fails as if a frame system had."""
    shown: list[Shader] = []
    for member in run.loaded.members:
        if not member.shaders or member.drawing_failed:
            continue
        if all(_compiles(run, member, shader, compile) for shader in member.shaders):
            shown += member.shaders
        else:
            # After a bad save, this bridges the one frame until the last good version is back.
            paths = {shader.path for shader in member.shaders}
            shown += [shader for shader in frame.shaders if shader.path in paths]
    frame.shaders = shown


def _compiles(
    run: Run, member: Declared, shader: Shader, compile: Callable[[Shader], object]
) -> bool:
    try:
        compile(shader)
    except ShaderError as error:
        cause = f"the shader does not compile: {error}"[:MAX_CAUSE]
        failure = Failure(member.mod.name, str(shader.path), error.line, cause, error.log)
        if failure not in run.failures:
            run.failures.append(failure)
        member.drawing_failed = True
        run.loaded.arrange()
        return False
    return True
