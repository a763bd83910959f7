"""Gets what is stored on to Discord. A failure here never undoes a move."""
