// The kinds of mark, as numbered in systems/frame/canvas.py.
const float RECT = -1.0, LINE = -2.0, STREAK = -3.0, DISC = -4.0, RING = -5.0, GLOW = -6.0;
