"""What a viewer is told and offered, for any front end: words, controls and pictures."""
