"""The Raid's map: its picture, its cards, and the screens that show them."""
