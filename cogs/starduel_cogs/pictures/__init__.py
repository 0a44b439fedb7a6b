"""Pictures, drawn with Pillow. They hold markers, never names: its font lacks most letters."""
