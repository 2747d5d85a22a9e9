"""What all pictures share: fonts, colours, the pen and PNG. It blocks, so it runs in a thread."""
