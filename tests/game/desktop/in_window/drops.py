"""Drops by X11's own protocol, from a second connection that plays the file manager."""

from ctypes import byref, c_ubyte, c_ulong

import pytest
from pyglet.libs.x11 import xlib

from game.mods.finding import EXAMPLES

FILES = "text/uri-list"
ATOM = 4


def drag_and_drop(rig, types, data):
    """Returns once the game has said that the drop is over."""
    display, target, event = xlib.XOpenDisplay(None), rig.window._window, xlib.XEvent()
    own = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    def put(window, name, kind, bits, items):
        raw = (c_ubyte * len(bytes(items))).from_buffer_copy(items)
        xlib.XChangeProperty(display, window, name, kind, bits, 0, raw, len(items))

    def send(sent):
        xlib.XSendEvent(display, target, False, 0, byref(sent))
        xlib.XSync(display, False)
        rig.listen()
        rig.listen()

    def tell(kind, *numbers):
        message = (sent := xlib.XEvent()).xclient
        message.type, message.message_type = xlib.ClientMessage, atom(kind)
        message.window, message.format = target, 32
        message.data.l[: len(numbers) + 1] = own, *numbers
        send(sent)

    atoms = [atom(name) for name in types]
    xlib.XSetSelectionOwner(display, atom("XdndSelection"), own, 0)
    put(own, atom("XdndTypeList"), ATOM, 32, (c_ulong * len(atoms))(*atoms))
    tell("XdndEnter", 5 << 24 | (len(atoms) > 3), *atoms[:3])
    tell("XdndPosition", 0, 9 << 16 | 9, 0, atom("XdndActionCopy"))
    tell("XdndDrop")
    while event.type != xlib.ClientMessage or event.xclient.message_type != atom("XdndFinished"):
        xlib.XSync(display, False)
        assert xlib.XPending(display), "the game has not answered"
        xlib.XNextEvent(display, byref(event))
        if event.type == xlib.SelectionRequest:
            asked, answer = event.xselectionrequest, (sent := xlib.XEvent()).xselection
            put(target, asked.property, asked.target, 8, data)
            answer.type, answer.requestor = xlib.SelectionNotify, target
            for field in ("selection", "target", "property"):
                setattr(answer, field, getattr(asked, field))
            send(sent)
    xlib.XCloseDisplay(display)


@pytest.mark.parametrize(
    ("types", "screen"),
    [([FILES], "AddingMod"), ([*"abcd", FILES], "AddingMod"), (["text/plain"], "Title")],
)
def test_a_dropped_mod_is_asked_about_and_dropped_text_is_ignored(rig, types, screen):
    rig.shell.title("test")
    drag_and_drop(rig, types, f"{(EXAMPLES / 'dig.py').as_uri()}\r\n".encode())
    assert rig.at == screen
