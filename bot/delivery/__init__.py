"""Decides what to send to Discord, and when. A failure here never undoes a move."""
