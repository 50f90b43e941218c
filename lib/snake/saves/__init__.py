"""What outlasts a power cut: a log in NVM, and the three kinds of record in it."""
