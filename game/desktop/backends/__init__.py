"""What differs between X11, Windows and macOS. Only these files reach into pyglet's backends."""
